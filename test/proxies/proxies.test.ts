import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer, withLimits } from "../support/fixtures.ts";
import { startShipped, VISITOR } from "./shipped.ts";

const server = useServer({ TRUST_PROXY: "127.0.0.1" });
const visit = useBrowser();
const TRUSTING = { ignoreHTTPSErrors: true };

describe.each(["caddy", "nginx"])("behind %s", (name) => {
  test("two race, and their streams deliver without polling", async () => {
    withLimits(LIMITS, { countdownMs: 1000 });
    const proxy = await startShipped(name, server);
    const host = await visit(`${proxy.url}/rooms`, TRUSTING);
    await host.getByRole("button", { name: "Race friends" }).click();
    const guest = await visit(await host.locator("#invitation-link").inputValue(), TRUSTING);
    await guest.getByLabel("Your name").fill("Ann");
    await guest.getByRole("button", { name: "Join" }).click();
    await host.locator("#members").getByText("Ann").waitFor();

    await host.getByLabel("Your name").fill("Teacher");
    await host.getByRole("button", { name: "Start", exact: true }).click();
    for (const racer of [guest, host]) {
      await racer.locator('[data-status="playing"]').waitFor();
      const id = (await racer.locator("#game").getAttribute("action")).split("/")[2];
      const safe = racer.locator(
        `[data-state=hidden]${server
          .minesOf(id)
          .map((mine) => `:not(#c${mine})`)
          .join("")}`,
      );
      // All at once, because the last move may take the page on to the podium.
      for (const box of await safe.evaluateAll((cells) => cells.map((each) => each.getBoundingClientRect().toJSON())))
        if (server.stored(id).status === "playing") await racer.mouse.click(box.x + 5, box.y + 5);
      await expect.poll(() => server.stored(id).status, { timeout: 20_000 }).toBe("won");
    }
    for (const racer of [guest, host]) {
      expect(await racer.locator('.podium [data-rank="1"]').textContent()).toContain("Ann");
      expect(await racer.evaluate(() => sessionStorage.pollsUntil)).toBeUndefined();
    }
  });

  test("the deploy guide's lines make the site private", async () => {
    const proxy = await startShipped(name, server, { password: "sesame" });
    const statusWith = async (password) =>
      (await proxy.ask("/", { authorization: `Basic ${btoa(`friends:${password}`)}` })).resume().statusCode;
    expect([await statusWith("wrong"), await statusWith("sesame")]).toEqual([401, 200]);
  });

  test("requests share a connection to the server", async () => {
    const proxy = await startShipped(name, server);
    const sockets = new Set();
    const note = ({ socket }) => sockets.add(socket);
    subscribe("http.server.request.start", note);
    onTestFinished(() => void unsubscribe("http.server.request.start", note));
    for (let page = 0; page < 10; page++) await once((await proxy.ask("/help")).resume(), "end");
    expect(sockets.size).toBe(1);
  });

  test("the proxy's log holds no secret link and no visitor's address", async () => {
    const proxy = await startShipped(name, server);
    const { id, path } = await new Client(server).begin();
    const stream = await proxy.ask(`${path}/events`);
    await once(stream, "data");
    stream.destroy();
    await server.stop();
    expect((await proxy.ask("/identity/secretsecretsecretsecr")).resume().statusCode).toBe(502);
    if (name === "caddy") await expect.poll(proxy.log).toContain("502");
    for (const secret of ["secretsecret", id, VISITOR]) expect(proxy.log()).not.toContain(secret);
  });
});
