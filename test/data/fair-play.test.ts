import { expect, test } from "vitest";
import { signalsOfTiming } from "../../src/rules/fair-play-timing.ts";
import { screen } from "../../src/solver/luck.ts";
import { layoutFrom, seededRandom } from "../support/boards.ts";
import { overLink } from "../support/hands.ts";
import { readReference } from "../support/reference.ts";

const games = readReference("real-games.jsonl").map((game) => ({
  ...game,
  layout: layoutFrom(game.rows),
  moves: game.moves.map(({ action, x, y, ms }) => ({ action, cell: y * game.width + x, ms })),
}));

test.each(games)("$id raises no signal, even by the rule for no-guess boards", ({ layout, moves }) => {
  for (const mode of ["classic", "no-guess"]) expect(screen({ layout, mode, moves })).toEqual([]);
});

test.each(games)("$id raises none through a 300 ms link with jitter", ({ layout, moves, solvedBbbv }) => {
  const random = seededRandom(1);
  for (const jitter of [0, 50, 150]) {
    for (let run = 0; run < 100; run++) {
      const log = overLink(layout, moves, () => 150 - jitter + random(2 * jitter + 1));
      expect(signalsOfTiming(layout, log, solvedBbbv)).toEqual([]);
    }
  }
});
