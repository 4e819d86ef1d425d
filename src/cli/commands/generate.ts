import { randomInt } from "node:crypto";
import { once } from "node:events";
import { Command, Option } from "commander";
import { writeMbfHex } from "../../formats/mbf.ts";
import { checkFits, whyNoBoard } from "../../rules/no-guess.ts";
import type { Mode } from "../../rules/size.ts";
import { checkedSize, type Size } from "../../rules/size.ts";
import { aimOf } from "../../rules/stops.ts";
import { generateToOrder } from "../../solver/to-order.ts";
import { Failure } from "../failure.ts";

const MOST_BOARDS = 1_000_000;

interface Options extends Record<keyof Size, string> {
  readonly start?: string;
  readonly count: string;
  readonly mode: Mode;
}

function startOf({ width, height }: Size, given = `${width >> 1},${height >> 1}`): number {
  const [x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(given)?.slice(1).map(Number) ?? [width, height];
  if (x >= width || y >= height)
    throw new Failure(`--start must be X,Y from 0,0 to ${width - 1},${height - 1}, not "${given}".`);
  return y * width + x;
}

export const generateCommand = new Command("generate")
  .description("print no-guess boards as hex MBF, one a line")
  .requiredOption("--width <cells>", "from 1 to 100")
  .requiredOption("--height <cells>", "from 1 to 100")
  .requiredOption("--mines <count>", "at least 1")
  .addOption(new Option("--mode <mode>", "hard boards need thought").choices(["no-guess", "hard"]).default("no-guess"))
  .option("--start <x,y>", "the first cell, counted from 0 (default: the middle)")
  .option("--count <boards>", `from 1 to ${MOST_BOARDS}`, "1")
  .action(async (options: Options) => {
    const size = checkedSize(options);
    checkFits(size, options.mode);
    const order = { size, start: startOf(size, options.start), aim: aimOf(size, options.mode) };
    const count = /^\d+$/.test(options.count) ? Number(options.count) : 0;
    if (count < 1 || count > MOST_BOARDS)
      throw new Failure(`--count must be from 1 to ${MOST_BOARDS}, not "${options.count}".`);
    for (let made = 0; made < count; made++) {
      const layout = generateToOrder(order, randomInt);
      if (!layout) throw whyNoBoard(order);
      if (!process.stdout.write(`${writeMbfHex(layout, " ")}\n`)) await once(process.stdout, "drain");
    }
  });
