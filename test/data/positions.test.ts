import { expect, test } from "vitest";
import { hypermines } from "../support/process.ts";
import { readReference } from "../support/reference.ts";

const records = readReference("positions.jsonl");
const input = records.map(({ width, height, mines, rows }) => [`${width}x${height}x${mines}`, ...rows].join("\n"));
const answers = hypermines(["analyse", "-", "--json"], { input: input.join("\n") })
  .stdout.trim()
  .split("\n");

test("there are 60 positions, and an answer for each", () => {
  expect([records.length, answers.length]).toEqual([60, 60]);
});

test.each(records.map((record, index) => ({ ...record, index })))("$id is right within 1e-9", (record) => {
  const [found, expected] = [JSON.parse(answers[record.index]), record].map(({ probabilities }) =>
    probabilities.flat(),
  );
  expect(found.map((chance) => chance === null)).toEqual(expected.map((chance) => chance === null));
  expect(Math.max(...found.map((chance, cell) => Math.abs(chance - expected[cell])))).toBeLessThan(1e-9);
});
