import { expect, test } from "vitest";
import { readLog } from "../../src/db/play/move-encoding.ts";
import { verifyScores } from "../../src/services/admin/verify.ts";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

async function idle(tab, cell, batches) {
  for (let batch = 0; batch < batches; batch++) await tab.send(...Array(200).fill(`unmark:${cell}`));
}

test("a long game's row stays short, and its log is whole when it ends", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const tab = await new Client(server).begin();
  await idle(tab, 80, 20);
  expect([tab.fields.version, readLog(server.stored(tab.id).log).length]).toEqual(["4001", 400]);
  await tab.finish(10_000);
  const moves = readLog(server.stored(tab.id).log);
  expect([moves.length, moves[0].action, server.count("shelves")]).toEqual([Number(tab.fields.version), "open", 0]);
  expect(moves.filter(({ action }) => action === "unmark")).toHaveLength(4000);
  expect([...verifyScores(server.deps.db)]).toEqual([{ gameId: tab.id, problems: [] }]);
});

test.each([0, 1, 2, 5])("a plain form from after %i batches of a long game means what it showed", async (batches) => {
  const tab = await new Client(server).open(boardPath("*.*.*.*."));
  await tab.send("open:1", "flag:0");
  await idle(tab, 4, batches);
  const { version } = tab.fields;
  await tab.send("flag:2");
  await idle(tab, 4, 5);
  await tab.send("open:3");
  // Cell 0 showed a flag, and the other two were covered.
  await tab.submit({ version, cell: 0, tool: "flag" });
  await tab.submit({ version, cell: 2, tool: "flag" });
  await tab.submit({ version, cell: 6, tool: "flag" });
  const { cells, fields } = await tab.client.open(tab.path);
  expect([cells[0], cells[2], cells[6], Number(fields.version)]).toEqual(["question", "flag", "flag", tab.sent + 2]);
});
