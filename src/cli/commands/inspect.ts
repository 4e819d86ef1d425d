import { Command } from "commander";
import { discrepancyText } from "../../../views/games/discrepancy.tsx";
import { explain } from "../../../views/ui/refusal.ts";
import { readBoardFile } from "../../formats/board-file.ts";
import { readReplayFile } from "../../formats/replays/formats.ts";
import type { ReplayedGame } from "../../formats/replays/game.ts";
import { gameOfReplay } from "../../formats/replays/game.ts";
import { english } from "../../i18n/texts.ts";
import type { Result } from "../../rules/cell.ts";
import type { Signal } from "../../rules/fair-play.ts";
import { difficultyOf } from "../../rules/figures.ts";
import type { Layout } from "../../rules/layout.ts";
import { allCells, hasMine } from "../../rules/layout.ts";
import { Refusal } from "../../rules/refusal.ts";
import { screen } from "../../solver/luck.ts";
import { readInput } from "../input.ts";

/** A RAWVF whose events cannot be played still has a board, so that is printed, with a warning. */
function read(bytes: Uint8Array): { layout: Layout; game?: ReplayedGame } {
  try {
    const file = readReplayFile(bytes);
    if (file) return { layout: file.layout, game: gameOfReplay(file) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const layout = readBoardFile(bytes);
    console.error(`hypermines: only the board was read. ${explain(english(), error)}`);
    return { layout };
  }
  return { layout: readBoardFile(bytes) };
}

function outcomeOf({ layout, moves, cells, result, ms }: ReplayedGame): {
  result: Result;
  ms: number;
  solvedBbbv: number;
  signals: Signal[];
} {
  return {
    result,
    ms,
    solvedBbbv: difficultyOf(layout, cells).solvedBbbv,
    signals: screen({ layout, mode: "classic", moves }),
  };
}

export const inspectCommand = new Command("inspect")
  .description("print a board's size, 3BV and openings, and how a replay's game went")
  .argument("<file>", "MBF (binary or hex), AVF, RMV, MVF, EVF or RAWVF, or - for standard input")
  .option("--json", "print one line of JSON")
  .action(async (path: string, { json }: { json?: boolean }) => {
    const { layout, game } = await readInput(path, read);
    const { width, height, mines } = layout;
    const { bbbv, openings } = difficultyOf(layout);
    const outcome = game && outcomeOf(game);
    const warning = game?.discrepancy ? discrepancyText(english(), game.discrepancy) : undefined;
    if (json) return console.log(JSON.stringify({ width, height, mines, bbbv, openings, ...outcome, warning }));
    const symbols = allCells(layout).map(
      (cell) => (cell % width === 0 ? "\n" : "") + (hasMine(layout, cell) ? "*" : "."),
    );
    console.log(`Size: ${width}×${height}\nMines: ${mines}\n3BV: ${bbbv}\nOpenings: ${openings}\n${symbols.join("")}`);
    if (!outcome) return;
    const { result, ms, solvedBbbv, signals } = outcome;
    console.log(
      `\nResult: ${result}\nTime: ${(ms / 1000).toFixed(3)} s\nSolved 3BV: ${solvedBbbv}\nSignals: ${signals.join(", ") || "none"}`,
    );
    if (warning) console.log(`Warning: ${warning}`);
  });
