import { Command } from "commander";
import { readBoardFile } from "../../formats/board-file.ts";
import { difficultyOf } from "../../rules/figures.ts";
import { allCells, hasMine } from "../../rules/layout.ts";
import { readInput } from "../input.ts";

export const inspectCommand = new Command("inspect")
  .description("print a board's size, 3BV and openings")
  .argument("<file>", "MBF (binary or hex) or RAWVF, or - for standard input")
  .option("--json", "print one line of JSON")
  .action(async (path: string, { json }: { json?: boolean }) => {
    const layout = await readInput(path, readBoardFile);
    const { width, height, mines } = layout;
    const { bbbv, openings } = difficultyOf(layout);
    if (json) return console.log(JSON.stringify({ width, height, mines, bbbv, openings }));
    const symbols = allCells(layout).map(
      (cell) => (cell % width === 0 ? "\n" : "") + (hasMine(layout, cell) ? "*" : "."),
    );
    console.log(`Size: ${width}×${height}\nMines: ${mines}\n3BV: ${bbbv}\nOpenings: ${openings}\n${symbols.join("")}`);
  });
