import { expect, onTestFinished, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { PHONE } from "../support/browser.ts";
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
