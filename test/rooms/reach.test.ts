import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { lanAddressIn } from "../../src/web/network.ts";
import { reachOfServer } from "../../src/web/reach.ts";
import { Client } from "../support/client.ts";
import { networkOf, onNetwork } from "../support/network.ts";
import { ownerOf } from "../support/owner.ts";
import { BIN, hypermines } from "../support/process.ts";
import { roomOf } from "../support/rooms.ts";
import { listen } from "../support/stream.ts";

const HOME = { docker0: "172.17.0.1", wlan0: "192.168.1.20" };
const UNREACHABLE = "No other device can reach this address.";
const linkIn = (page) => page.attribute("#invitation-link", "value");

test.each([
  [{ lo: "127.0.0.1", ...HOME, "br-0123456789ab": "192.168.0.1", virbr0: "192.168.122.1" }, "192.168.1.20"],
  [{ tun0: "192.168.9.2", tailscale0: "100.64.0.2", eth0: "169.254.3.4", en0: "172.20.1.9" }, "172.20.1.9"],
  [{ "vEthernet (WSL)": "192.168.80.1", "OpenVPN TAP": "10.8.0.2", "Wi-Fi": "10.1.2.3" }, "10.1.2.3"],
  [{ "vEthernet (External)": "192.168.1.7" }, "192.168.1.7"],
  [{ eth0: "203.0.113.5", eth1: "fd00::5", eth2: "10.0.0.5" }, "10.0.0.5"],
  [{ eth0: "2001:db8::5", eth1: "203.0.113.5" }, "203.0.113.5"],
  [{ eth0: "fe80::1", eth1: "2001:db8::5" }, "[2001:db8::5]"],
  [{ lo: "127.0.0.1", docker0: "172.17.0.1", eth0: "169.254.3.4" }, undefined],
])("of %j, others are given %s", (addresses, expected) => {
  expect(lanAddressIn(networkOf(addresses), true)).toBe(expected);
});

test.each([
  ["localhost", HOME, { origin: "http://localhost:3000", obstacle: "loopback" }],
  ["::1", HOME, { origin: "http://[::1]:3000", obstacle: "loopback" }],
  ["10.0.0.5", HOME, { origin: "http://10.0.0.5:3000" }],
  ["::", HOME, { origin: "http://192.168.1.20:3000" }],
  ["::", { eth0: "fd00::5" }, { origin: "http://[fd00::5]:3000" }],
  ["0.0.0.0", { eth0: "fd00::5" }, { origin: "http://127.0.0.1:3000", obstacle: "noNetwork" }],
])("a server on %s, with %j, is reached by %j", (host, addresses, expected) => {
  expect(reachOfServer({ host, network: () => networkOf(addresses) }, 3000)).toEqual(expected);
});

test("on loopback, the room, the large view and the secret link say what to set, in each language", async () => {
  const server = await onNetwork({}, networkOf(HOME));
  const { path, clients } = await roomOf(server, 1);
  const [host] = clients;
  for (const page of [await host.get(path), await host.get(`${path}/screen`), await host.post("/me/link")])
    expect(page.text).toContain(`${UNREACHABLE} For others on your network, start the server again with HOST=0.0.0.0.`);
  expect((await host.get(path, { "accept-language": "zh" })).text).toMatch(/其他设备无法访问.*HOST=0\.0\.0\.0/);
  await host.post(path, { round: "start", play: "together" });
  expect((await host.get(`${path}/screen`)).text).toContain("this computer only");
});

describe("on every interface, for a host at 127.0.0.1", () => {
  const start = (network = networkOf(HOME), settings = {}) => onNetwork({ HOST: "0.0.0.0", ...settings }, network);

  test("every link for others has the network's address, and the host's own posts and pages still work", async () => {
    const server = await start();
    const lan = server.url.replace("127.0.0.1", "192.168.1.20");
    const { path, clients } = await roomOf(server, 1);
    const [host] = clients;
    const lost = await host.begin();
    await lost.lose();
    await host.post(`${lost.path}/challenge`);
    const pages = {
      room: await host.get(path),
      screen: await host.get(`${path}/screen`),
      game: await host.get(lost.path),
      daily: await (await host.begin("/daily")).lose(),
      secret: await host.post("/me/link"),
    };
    for (const [link, start] of [
      [linkIn(pages.room), "/join/"],
      [pages.game.attribute("#watch-link", "value"), "/games/"],
      [pages.game.attribute("#challenge-link", "value"), "/challenges/"],
      [pages.daily.attribute("#daily-line", "value"), "/daily/"],
      [pages.secret.attribute("#secret-link", "value"), "/identity/"],
    ])
      expect(link).toContain(lan + start);
    expect(pages.screen.text).toContain(`${new URL(lan).host}/rooms`);
    for (const { html } of Object.values(pages)) expect(html).not.toMatch(/127\.0\.0\.1|No other device/);
    expect((await host.post("/settings", { theme: "dark" }, { referer: server.url + path })).location).toContain(path);
    expect((await (await ownerOf(server)).get("/admin")).status).toBe(200);
  });

  test("an open page follows the address as it goes and comes back", async () => {
    const network = networkOf({ docker0: "172.17.0.1" });
    const server = await start(network);
    const { path, clients } = await roomOf(server, 1);
    expect((await clients[0].get(path)).text).toContain(`${UNREACHABLE} Connect this computer to a network`);
    const { response } = await listen(clients[0], path);
    let heard = "";
    response.on("data", (chunk) => (heard += chunk));
    for (const address of ["192.168.1.20", "10.0.0.7"]) {
      Object.assign(network, networkOf({ wlan0: address }));
      await expect.poll(() => heard, { timeout: 30_000 }).toContain(`http://${address}:`);
    }
  });

  test("in a container, its own address is not given out", async () => {
    const { path, clients } = await roomOf(await start(networkOf({ eth0: "172.17.0.2" }, true)), 1);
    const page = await clients[0].get(path);
    expect([linkIn(page), page.text]).toEqual([
      expect.stringContaining("http://127.0.0.1:"),
      expect.stringMatching(/No other device.*PUBLIC_URL/),
    ]);
  });

  test.each([
    ["a mapped port", { host: "localhost:1" }, /http:\/\/localhost:1\/join.*/, true],
    ["a proxy that hides the site's name", { "x-forwarded-for": "203.0.113.1" }, /http:\/\/127.0.0.1:\d+\/join/, true],
    ["a name that others can use too", { host: "laptop.local:3000" }, /http:\/\/laptop.local:3000\/join/, false],
  ])("through %s, the network's address is not given out", async (_, headers, link, asksForUrl) => {
    const server = await start();
    const { path, clients } = await roomOf(server, 1);
    const [answer] = await once(
      get(server.url + path, { headers: { cookie: clients[0].cookie, ...headers } }),
      "response",
    );
    const html = Buffer.concat(await answer.toArray()).toString();
    expect(html).toMatch(link);
    expect([html.includes("192.168."), html.includes("PUBLIC_URL")]).toEqual([false, asksForUrl]);
  });

  test("PUBLIC_URL decides", async () => {
    const origin = "https://mines.example.org";
    const host = new Client(await start(networkOf(HOME), { PUBLIC_URL: origin }), { origin });
    const page = await host.get((await host.post("/rooms", { play: "race" })).location);
    expect([linkIn(page).startsWith(`${origin}/join/`), page.text.includes(UNREACHABLE)]).toEqual([true, false]);
  });

  test("the owner's link never names the address that means every interface", async () => {
    const env = { DATABASE_PATH: (await start()).databasePath, HOST: "0.0.0.0", PORT: "3456" };
    expect(hypermines(["admin-link"], { env }).stdout).toMatch(/^http:\/\/[1-9][\d.]+:3456\/admin\/link\/\S+\n$/);
  });
});

test.each([
  [{}, /^No other device .* HOST=0\.0\.0\.0\.$/],
  [{ TRUST_PROXY: "127.0.0.1" }, /^No other device .* PUBLIC_URL/],
  [{ PUBLIC_URL: "https://mines.example.org" }, /^$/],
])("with %j, the terminal's second line matches %s", async (settings, line) => {
  const { folder } = await onNetwork({}, networkOf({}));
  const env = { ...process.env, PORT: "0", LOG_LEVEL: "silent", DATABASE_PATH: join(folder, "own.db"), ...settings };
  const child = spawn(process.execPath, [BIN, "serve"], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [first, second] = String(await once(child.stdout, "data")).split("\n");
  expect([first, second]).toEqual([expect.stringMatching(/^Hypermines is ready at \S+$/), expect.stringMatching(line)]);
});
