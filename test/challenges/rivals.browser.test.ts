import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, PHONE, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

test("the rival's bar moves on with no request while the player thinks, and a restart empties it", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const { id } = await new Client(server).win(4000, "/?width=9&height=9&mines=12");
  const page = await visit(`${server.url}/?rival=${id}`, PHONE);
  const bars = () => page.locator("#bars progress").evaluateAll((all) => all.map(({ value }) => value));
  const boardTop = async () => (await cell(page, 0).boundingBox()).y;
  const top = await boardTop();
  for (const _ of ["first", "again"]) {
    expect(await bars()).toEqual([0, 0]);
    await cell(page, 0).tap();
    await untilStatus(page, "playing");
    const [[own, rival], requests] = [await bars(), []];
    page.on("request", (request) => requests.push(request.url()));
    await page.locator('[data-rival="100"]').waitFor();
    expect([rival < 100, await bars(), requests, await boardTop()]).toEqual([true, [own, 100], [], top]);
    await page.locator("#face").tap();
    await untilStatus(page, "ready");
    await page.locator(".guarded").waitFor({ state: "detached" });
  }
  await expectAccessible(page);
});
