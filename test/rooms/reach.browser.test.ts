import { expect, onTestFinished, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, gameIdOf, launchChromium, PHONE, untilStatus } from "../support/browser.ts";
import { networkOf, onNetwork } from "../support/network.ts";
import { roomOf } from "../support/rooms.ts";

const HOME = networkOf({ wlan0: "192.168.1.20" });

/** The browser knows this machine by one more name, which it trusts no more than a phone trusts the network's address. */
async function openPage(options) {
  const browser = await launchChromium(["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]);
  onTestFinished(() => browser.close());
  return browser.newPage(options);
}

test("a phone joins by the invitation over plain HTTP, copies the link, plays and restarts", async () => {
  const server = await onNetwork({ HOST: "0.0.0.0" }, HOME);
  const { path, clients } = await roomOf(server, 1);
  const given = (await clients[0].get(path)).attribute("#invitation-link", "value");
  const link = `http://laptop.test:${new URL(given).port}${new URL(given).pathname}`;
  const [phone, errors] = [await openPage(PHONE), []];
  phone.on("pageerror", (error) => errors.push(error.message));
  await phone.goto(link);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await phone.locator("[name=name]").fill("Bo");
  await phone.keyboard.press("Enter");
  await phone.getByRole("button", { name: "Invite" }).tap();
  await phone.locator("#invitation-link-copy").tap();
  await phone.getByText("Copied").waitFor();
  expect([await phone.inputValue("#invitation-link"), await phone.isVisible("#invitation-link-send")]).toEqual([
    link,
    false,
  ]);
  expect((await clients[0].get(path)).text).toContain("Bo");

  server.seed(1);
  await phone.goto(new URL("/?level=intermediate", link).href);
  await cell(phone, 0).tap();
  const first = await gameIdOf(phone);
  await phone.locator("#face").tap();
  await untilStatus(phone, "ready");
  await cell(phone, 0).tap();
  await expect.poll(() => server.count("games"), { timeout: 20_000 }).toBe(2);
  expect([server.stored(first).status, errors]).toEqual(["playing", []]);
});

test("a projector has room for the warning beside a full class", async () => {
  const server = await onNetwork({ RATE_LIMIT: "off" }, HOME);
  const { path, clients } = await roomOf(server, 40);
  const wall = await openPage({ viewport: { width: 1280, height: 720 } });
  await wall.context().addCookies([{ name: "player", value: clients[0].cookie.split("=")[1], url: server.url }]);
  await wall.goto(`${server.url}${path}/screen`);
  await wall.getByText("HOST=0.0.0.0").waitFor();
  expect(await wall.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expectAccessible(wall);
});
