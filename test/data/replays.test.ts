import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMbf } from "../../src/formats/mbf.ts";
import { allCells, hasMine } from "../../src/rules/layout.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { hypermines } from "../support/process.ts";
import { readReference, referencePath } from "../support/reference.ts";

const server = useServer();

test.each(readReference("replays.jsonl"))(
  "$file is read by inspect and by /import as other parsers read it",
  async (expected) => {
    const { file, width, height, mines, rows, result, ms, bbbv, solvedBbbv, human } = expected;
    const path = referencePath(`replays/${file}`);
    const inspected = JSON.parse(hypermines(["inspect", path, "--json"]).stdout);
    expect(inspected).toMatchObject({ width, height, mines, result, bbbv, solvedBbbv, ...(human && { signals: [] }) });
    expect(Math.abs(inspected.ms - ms)).toBeLessThanOrEqual(10);

    const client = new Client(server);
    const { location } = await client.upload({ file: readFileSync(path), as: "replay" });
    const page = await client.open(location);
    const figures = page.answer.root.querySelectorAll("#result .figures dd").map(({ text }) => text);
    expect([page.status, figures[1]]).toEqual([result, solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`]);
    expect(Math.round(Number.parseFloat(figures[0]) * 1000)).toBe(inspected.ms);

    const { bytes } = await client.get(`${location}/board.mbf`);
    const layout = readMbf(bytes);
    expect(
      allCells(layout)
        .map((cell) => (hasMine(layout, cell) ? "*" : "."))
        .join(""),
    ).toBe(rows.join(""));
    expect((await client.upload({ file: readFileSync(path) })).location).toBe(`/?board=${bytes.toString("hex")}`);
  },
);
