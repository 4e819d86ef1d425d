import { expect, test } from "vitest";
import { setSiteValue } from "../../src/db/site-values.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { FREE, write } from "../../src/services/write.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const PAYER = { address: "192.0.2.1" };

test("a write is published only once it is saved", async () => {
  const heard = [];
  server.deps.changes.on("change", (topic) => heard.push([topic, server.sqlite.inTransaction]));
  await write(server.deps, PAYER, (tx) => tx.publish("a"));
  expect(heard).toEqual([["a", false]]);
});

test("work that throws is not saved, charged or published", async () => {
  const heard = [];
  server.deps.changes.on("change", (topic) => heard.push(topic));
  const failing = write(server.deps, PAYER, (tx) => {
    setSiteValue(tx.db, "contact", "A");
    tx.charge(LIMITS.dailyBytes);
    tx.publish("a");
    throw new Error("failed");
  });
  await expect(failing).rejects.toThrow("failed");
  expect([heard, server.count("site_values"), await write(server.deps, PAYER, () => "room")]).toEqual([[], 0, "room"]);
});

test("work that gives no estimate is charged too, and free work is never refused", async () => {
  await write(server.deps, PAYER, (tx) => tx.charge(LIMITS.dailyBytes - 1));
  await write(server.deps, PAYER, () => {});
  await expect(write(server.deps, PAYER, () => {})).rejects.toMatchObject({ code: "storedTooMuch" });
  expect(await write(server.deps, FREE, () => "saved")).toBe("saved");
});
