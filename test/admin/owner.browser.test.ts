import { expect, test } from "vitest";
import { createOwnerLink } from "../../src/services/admin/sign-in.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { fill } from "../support/fill.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
const open = useBrowser();

async function signedIn(options) {
  const page = await open(`${server.url}/admin/link/${await createOwnerLink(server.deps)}`, options);
  await page.locator("main button").tap();
  await page.waitForURL("**/admin");
  return page;
}

test("on a phone with no JavaScript, the owner clears 100 rows from one source within three presses, and undoes it", async () => {
  fill(server.deps.db, { players: 103, games: 103, now: server.now() });
  server.sqlite.exec("update scores set source = iif(id > 3, '0123456789ab', 'ba9876543210')");
  const table = async () => rowsIn((await new Client(server).get("/scores?level=expert&period=all")).html);
  const [before, rows] = [await table(), server.count("bests")];
  const page = await signedIn({ ...PHONE, javaScriptEnabled: false });

  for (const control of [
    page.getByRole("link", { name: "Source 0123456789ab" }),
    page.getByRole("button", { name: "Hide all", exact: true }),
  ]) {
    await control.first().waitFor();
    const { y, height } = await control.first().boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
    await control.first().tap();
  }
  await page.getByText("100 changes").waitFor();
  expect(await table()).toHaveLength(3);

  await page.getByRole("button", { name: "Undo" }).tap();
  await page.getByText("Undone:").waitFor();
  expect([await table(), server.count("bests")]).toEqual([before, rows]);
});

test("the owner's pages and the report form are accessible, and a sealed daily's replay plays", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const client = new Client(server);
  const [win, daily] = [await client.win(9000), await client.win(60_000, "/daily")];
  await client.post("/name", { name: "W".repeat(24) });
  for (const about of ["score", "name"]) await new Client(server).post(`${win.path}/report`, { about });
  server.sqlite.exec("update scores set held = 1, signals = 'pace reach' where id = 2");
  const [player, source] = server.sqlite.prepare("select public_id, source from players, scores").raw().get();
  const page = await signedIn(PHONE);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Watch 60.000 s" }).tap();
  await page.locator("#play").tap();
  await page.getByRole("link", { name: "Pause" }).waitFor();
  server.advance(61_000);
  await page.locator("[data-status=won]").waitFor();
  expect(page.url()).toContain(`/admin/replays/${daily.id}`);

  await page.goto(`${server.url}/admin/scores?source=${source}&from=2026-03-04T10:00&to=2026-03-04T11:00`);
  await page.getByRole("button", { name: "Hide all and block" }).tap();
  await page.getByText("Done:").waitFor();
  await expectAccessible(page);
  for (const path of [
    `/admin/scores?player=${player}&table=beginner/classic`,
    "/admin/players",
    "/admin/log",
    "/admin/settings",
    `/players/${player}/report`,
  ]) {
    await page.goto(server.url + path);
    await expectAccessible(page);
  }
});
