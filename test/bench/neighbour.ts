import { check } from "./measure.ts";
import { besideOrdinaryPlayers } from "./neighbour/beside.ts";
import { CASES } from "./neighbour/cases.ts";

export default function neighbour() {
  const word = process.env.NEIGHBOUR ?? "";
  const cases = CASES.filter(({ name }) => new RegExp(word, "i").test(name));
  check(cases.length > 0, `No case has "${word}" in its name. They are:\n${CASES.map(({ name }) => name).join("\n")}`);
  return besideOrdinaryPlayers(cases);
}
