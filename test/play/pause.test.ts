import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

test("a pause hides the flags, and the counter still counts them", async () => {
  const tab = await new Client(server).open(boardPath("*.* ... *.."));
  await tab.send("open:1", "flag:0");
  const paused = [await tab.send("pause:0"), await tab.client.get(tab.path), await new Client(server).get(tab.path)];
  for (const answer of paused) {
    expect(answer.attribute("#counter", "aria-label")).toBe("2 mines left");
    expect(answer.root.querySelectorAll("[name=cell]:not([data-state=hidden])")).toEqual([]);
  }
});
