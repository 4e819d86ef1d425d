import { check } from "./measure.ts";
import { besideOrdinaryPlayers } from "./neighbour/beside.ts";
import { CASES } from "./neighbour/cases.ts";
import { classroom } from "./neighbour/classroom.ts";

const PARTS = [{ name: "classroom", run: classroom }];

export default async function neighbour() {
  const word = process.env.NEIGHBOUR ?? "";
  const isChosen = ({ name }) => name.toLowerCase().includes(word.toLowerCase());
  const [cases, parts] = [CASES.filter(isChosen), PARTS.filter(isChosen)];
  const names = [...CASES, ...PARTS].map(({ name }) => name).join("\n");
  check(cases.length + parts.length > 0, `No case has "${word}" in its name. They are:\n${names}`);
  if (cases.length > 0) await besideOrdinaryPlayers(cases);
  for (const { run } of parts) await run();
}
