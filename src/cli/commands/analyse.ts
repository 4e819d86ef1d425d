import { Command } from "commander";
import { chanceText } from "../../../views/ui/format.ts";
import { type PositionInFile, readPositions } from "../../formats/position.ts";
import { english } from "../../i18n/texts.ts";
import { isOpen } from "../../rules/cell.ts";
import { analyse } from "../../solver/chances.ts";
import { Failure, report } from "../failure.ts";
import { readInput } from "../input.ts";

const PROBLEMS = {
  impossible: "This position is impossible: no layout of its mines fits the numbers.",
  tooComplex: "This position is too complex to work out exactly.",
};

function rowsOf<T>({ width, height }: PositionInFile, valueAt: (cell: number) => T): T[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(y * width + x)));
}

function readableGrid(position: PositionInFile, chances: Float64Array): string {
  const { width, height, mines, cells } = position;
  const rows = rowsOf(position, (cell) => {
    if (isOpen(cells[cell])) return cells[cell] === 0 ? "." : String(cells[cell]);
    return { 0: "safe", 1: "MINE" }[chances[cell]] ?? chanceText(english(), chances[cell]);
  });
  return [`${width}x${height}x${mines}`, ...rows.map((row) => row.map((text) => text.padStart(4)).join(" ")), ""].join(
    "\n",
  );
}

function print(path: string, position: PositionInFile, json: boolean): void {
  const began = performance.now();
  const analysis = analyse(position);
  const ms = Number((performance.now() - began).toFixed(3));
  if (analysis.outcome !== "solved") {
    // A program still gets one line for each position.
    if (json)
      console.log(JSON.stringify({ error: analysis.outcome === "impossible" ? "impossible" : "too complex", ms }));
    report(new Failure(`${path}: Line ${position.line}: ${PROBLEMS[analysis.outcome]}`));
  } else if (json) {
    const probabilities = rowsOf(position, (cell) => (isOpen(position.cells[cell]) ? null : analysis.chances[cell]));
    console.log(JSON.stringify({ probabilities, ms }));
  } else {
    console.log(readableGrid(position, analysis.chances));
  }
}

export const analyseCommand = new Command("analyse")
  .description("print each hidden cell's exact chance of being a mine")
  .argument("<files...>", "position files (a line WxHxM, then rows of 0-8, H, ? and F), or - for standard input")
  .option("--json", "print one line of JSON for each position")
  .action(async (paths: string[], { json = false }: { json?: boolean }) => {
    for (const path of paths) {
      const positions = await readInput(path, readPositions).catch(report);
      for (const position of positions ?? []) print(path, position, json);
    }
  });
