import { expect, onTestFinished, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath } from "../support/boards.ts";
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";
import { smallRawvf } from "../support/rawvf.ts";

const server = useServer();
const visit = useBrowser();

test("a replay is imported from Learn, and quick presses on a slow link each move a step", async () => {
  const page = await visit(`${server.url}/learn`, { ...PHONE, colorScheme: "dark" });
  await page.getByRole("link", { name: "Import a replay" }).click();
  await expectAccessible(page);
  const clicks = [
    "0.000 l 2 1",
    "0.500 r 1 1",
    "1.000 l 3 1",
    ...[1, 2, 3, 4].map((column) => `${column + 1}.000 l ${column} 2`),
  ];
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.avf", mimeType: "text/plain", buffer: Buffer.from(smallRawvf(clicks)) });
  await page.getByRole("button", { name: "Watch and review" }).click();
  await page.getByText("A game by Ada").waitFor();
  await expectAccessible(page);

  const link = await startProxy(server.url, 600);
  onTestFinished(() => link.close());
  await page.goto(`${link.url}${new URL(page.url()).pathname}/replay`);
  const press = (ids) => page.evaluate((ids) => ids.map((id) => document.getElementById(id).click()), ids);
  await press(Array(5).fill("next"));
  await page.getByText("Move 5 of 7").waitFor();
  expect(await page.locator("#did").textContent()).toContain("at 3.000 s");
  await press(["last", "next", "previous"]);
  await page.getByText("Move 6 of 7").waitFor();
  await expectAccessible(page);
});

test("on a phone a replay follows its move, and keeps its place and speed across a reload and Back", async () => {
  const rows = [...Array(58).fill("........."), "*.*.*.*.*", "........."];
  const tab = await new Client(server).open(boardPath(rows));
  await tab.send("open:0", "open:523", "flag:522", "chord:0", "open:524");
  const page = await visit(`${server.url}${tab.path}/replay`, PHONE);
  const untilInFrame = (step) =>
    page.waitForFunction((step) => {
      const [frame, move] = [".minefield", "[data-note=move]"].map((each) =>
        document.querySelector(each)?.getBoundingClientRect(),
      );
      return (
        document.getElementById("transport").dataset.step === step &&
        move.top >= frame.top &&
        move.bottom <= frame.bottom
      );
    }, String(step));
  await page.locator("#speed-3").click();
  for (const step of [1, 2, 3, 4]) {
    await page.locator("#next").click();
    await untilInFrame(step);
  }
  await page.locator("#previous").click();
  await page.waitForURL(/step=3&speed=4$/);
  await page.reload();
  await untilInFrame(3);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.waitForURL(server.url + tab.path);
  await page.goBack();
  await untilInFrame(3);
  expect(await page.locator("#speeds [aria-current]").textContent()).toBe("4×");
});

test("on a short phone the page follows a replay's move down an upright expert board, and up again", async () => {
  const tab = await new Client(server).open(boardPath([...Array(15).fill("*".repeat(30)), ".".repeat(30)]));
  await tab.send("open:450", "open:479", "open:451", "open:465");
  await tab.send("open:0");
  const page = await visit(`${server.url}${tab.path}/replay`, { ...PHONE, viewport: { width: 360, height: 640 } });
  for (const step of ["1", "2", "3", "4", "5"]) {
    await page.locator("#next").dispatchEvent("click");
    await page.waitForFunction((step) => {
      const move = document.querySelector("[data-note=move]");
      const { x, y, width, height } = move?.getBoundingClientRect() ?? {};
      return (
        document.getElementById("transport").dataset.step === step &&
        [1, height - 1].every((down) => document.elementFromPoint(x + width / 2, y + down) === move)
      );
    }, step);
  }
});
