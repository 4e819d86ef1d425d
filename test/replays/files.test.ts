import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { hypermines } from "../support/process.ts";

const server = useServer();

function upload(fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, name === "file" ? new Blob([value]) : value);
  return new Client(server).request("/import", { method: "POST", body });
}

test("a finished game gives its two files, and each imports as the same board", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const tab = await new Client(server).open(boardPath("... ..*"));
  await tab.send("open:0");
  const files = () =>
    Promise.all(["board.mbf", "replay.rawvf"].map((name) => new Client(server).get(`${tab.path}/${name}`)));
  expect((await files()).map(({ status }) => status)).toEqual([409, 409]);
  await tab.finish(450);

  const [board, replay] = await files();
  expect(board.bytes.toString("hex")).toBe("030200010201");
  expect(replay.html).toMatch(
    /^RawVF_Version: Rev6\n.*Time: 0\.450\nBBBV: 2\nStatus: Won\nMode: UPK\nBoard:\n000\n00\*\nEvents:\n.*0\.450 lr 3 1 \(40 8\)\nwon\n$/s,
  );
  for (const fields of [
    { file: board.bytes },
    { file: replay.bytes },
    { file: "", text: replay.html },
    { text: "03 02 00 01 02 01" },
  ]) {
    expect((await upload(fields)).location).toMatch(/^\/\?board=030200010201(&first=0)?$/);
  }
  expect(JSON.parse(hypermines(["inspect", "-", "--json"], { input: replay.bytes }).stdout)).toEqual({
    width: 3,
    height: 2,
    mines: 1,
    bbbv: 2,
    openings: 1,
    result: "won",
    ms: 450,
    solvedBbbv: 2,
    signals: [],
  });
});

test("a long real replay is taken, a bad paste comes back as typed, and a file past the limit is refused", async () => {
  const long = `Width: 2\nHeight: 1\nBoard:\n*0\nEvents:\n${"12.345 mv 1 1 (8 8)\n".repeat(100_000)}`;
  expect((await upload({ file: long })).status).toBe(303);
  const refused = await upload({ text: "03 02 </textarea>" });
  expect([refused.status, refused.html.includes("03 02 &lt;/textarea&gt;</textarea>")]).toEqual([400, true]);
  const tooLarge = hypermines(["inspect", "-"], { input: long.repeat(3) });
  expect(tooLarge).toMatchObject({ status: 1, stderr: expect.stringContaining("the limit is 4 MiB") });
  expect(await upload({ file: long.repeat(3) })).toMatchObject({ status: 413, text: expect.stringContaining("4 MiB") });
});
