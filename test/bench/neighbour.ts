import { check } from "./measure.ts";
import { besideOrdinaryPlayers } from "./neighbour/beside.ts";
import { CASES } from "./neighbour/cases.ts";
import { classroom } from "./neighbour/classroom.ts";
import { storing } from "./neighbour/storing.ts";

const PARTS = [
  { name: "classroom", run: classroom },
  { name: "storing", run: storing },
];

export default async function neighbour() {
  const word = process.env.NEIGHBOUR ?? "";
  const isChosen = ({ name }) => new RegExp(word, "i").test(name);
  const [cases, parts] = [CASES.filter(isChosen), PARTS.filter(isChosen)];
  const names = [...CASES, ...PARTS].map(({ name }) => name).join("\n");
  check(cases.length + parts.length > 0, `No case has "${word}" in its name. They are:\n${names}`);
  if (cases.length > 0) await besideOrdinaryPlayers(cases);
  for (const { run } of parts) await run();
}
