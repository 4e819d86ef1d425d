import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMbf } from "../../src/formats/mbf.ts";
import { readBoard, readReplay } from "../../src/jobs/imports.ts";
import { movesIn, rawvf } from "../../src/jobs/recordings.ts";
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
    const [shownTime, shownBbbv] = page.answer.root.querySelectorAll("#details .figures dd").map(({ text }) => text);
    expect([page.status, shownBbbv]).toEqual([result, solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`]);
    expect(Math.round(Number.parseFloat(shownTime) * 1000)).toBe(inspected.ms);

    const { bytes } = await client.get(`${location}/board.mbf`);
    const layout = readMbf(bytes);
    expect(
      allCells(layout)
        .map((cell) => (hasMine(layout, cell) ? "*" : "."))
        .join(""),
    ).toBe(rows.join(""));
    expect((await client.upload({ file: readFileSync(path) })).location).toMatch(
      new RegExp(`^/\\?board=${bytes.toString("hex")}(&first=\\d+)?$`),
    );
  },
);

const SAMPLES = ["replays", "more-replays"].flatMap((folder) =>
  readReference(`${folder}.jsonl`).map(({ file }) => `${folder}/${file}`),
);

test.each(SAMPLES)("%s goes out as RAWVF and comes back with the same moves", (file) => {
  const { layout, log } = readReplay(readFileSync(referencePath(file))).read;
  const back = readReplay(rawvf({ layout, log, player: "Ada", mode: "classic", unranked: "imported" })).read;
  expect(movesIn(back.log)).toEqual(movesIn(log));
});

test.each(["r18", "r21"])("the review of %s says nothing that is untrue", async (name) => {
  const client = new Client(server);
  const file = readFileSync(referencePath(SAMPLES.find((each) => each.includes(`/${name}`))));
  const { location } = await client.upload({ file, as: "replay" });
  for (const query of ["wait=1", "wait=2", "wait=3", "stop=1", "stop=2", "stop=3"]) {
    const { text } = await client.get(`${location}/review?${query}`);
    expect(text).not.toMatch(/share only 0|has been found|Proved flag|flag it/);
  }
});

/** The game in a file, or the code of its refusal. */
function outcomeOf(bytes) {
  const answer = readReplay(bytes);
  return "code" in answer ? answer : (answer.read ?? readBoard(bytes));
}

test.each(readReference("replays.jsonl"))("$file, cut or zeroed at 19 points, is never another game", ({ file }) => {
  const bytes = readFileSync(referencePath(`replays/${file}`));
  const { layout, log, discrepancy } = outcomeOf(bytes);
  expect(discrepancy).toBeNull();
  for (let point = 1; point < 20; point++) {
    const at = Math.floor((bytes.length * point) / 20);
    const damaged = {
      cut: bytes.subarray(0, at),
      zeroed: Buffer.from(bytes).fill(0, at, Math.min(at + 256, bytes.length)),
    };
    for (const [how, each] of Object.entries(damaged)) {
      const outcome = outcomeOf(each);
      if (outcome.code)
        expect(outcome.code, `${how} at ${at}`).toMatch(/^replay|^badEvent$|^row|^badSymbol$|^noBoardSection$/);
      else if (!outcome.discrepancy) expect(outcome, `${how} at ${at}`).toMatchObject({ layout, log });
    }
  }
});
