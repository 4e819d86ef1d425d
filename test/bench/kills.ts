import { killRound } from "../support/kill-round.ts";
import { check, inScratchFolder, verdict } from "./measure.ts";

const KILLS = 100;

export default function kills() {
  return inScratchFolder(async (file) => {
    const rounds = [];
    for (let kill = 0; kill < KILLS; kill++) rounds.push(await killRound(file("game.db"), 50 + 2000 * Math.random()));
    const sum = (count) => rounds.reduce((total, round) => total + count(round), 0);
    console.log(
      `${KILLS} kills, after ${sum(({ moves }) => moves)} answered moves and ${sum(({ scores }) => scores)} answered scores`,
    );
    check(sum(({ scores }) => scores) > 0, "No score was answered, so none could be lost.");
    verdict(
      "games with a move or score lost",
      sum(({ lost }) => lost.length),
      { atMost: 0, unit: "" },
    );
    verdict(
      "failed integrity checks",
      sum(({ integrity }) => Number(integrity !== "ok")),
      { atMost: 0, unit: "" },
    );
    verdict(
      "errors",
      sum(({ failures }) => failures.length),
      { atMost: 0, unit: "" },
    );
  });
}
