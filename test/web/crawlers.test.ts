import { beforeEach, expect, test, vi } from "vitest";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { challengeFrom } from "../support/challenges.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { ownerOf } from "../support/owner.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer({ RATE_LIMIT: "off" });
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

/** Like a crawler, it keeps no cookie. */
const get = (path) => new Client(server).get(path);
const pathOf = (url) => url.slice(server.url.length);

/** Says whether robots.txt lets a crawler with no group of its own fetch a path. */
async function robots() {
  const [group] = (await get("/robots.txt")).html.split("\n\n");
  const rules = [...group.matchAll(/^Disallow: (.+)/gm)].map(
    ([, rule]) => new RegExp(`^${rule.replace(/[.?]/g, "\\$&").replaceAll("*", ".*")}`),
  );
  return (path) => !rules.some((rule) => rule.test(path));
}

/** Follows every link, picture and redirect that it may, in one language. */
async function crawl() {
  const [mayFetch, found] = [await robots(), new Set(["/"])];
  for (const path of found) {
    const { root, status, location, headers } = await get(path);
    expect(status, path).toBeLessThan(400);
    const links = headers.get("content-type")?.includes("html")
      ? root.querySelectorAll("a:not([rel~=nofollow]), img")
      : [];
    for (const link of [location, ...links.map(({ attributes }) => attributes.href ?? attributes.src)]) {
      const next = link && new URL(link, server.url + path).href.split("#")[0];
      if (next?.startsWith(server.url) && mayFetch(pathOf(next))) found.add(pathOf(next));
    }
    expect(found.size).toBeLessThan(400);
  }
  return found;
}

test("a crawler finds at most 5 addresses for each win, and starts no solver job", async () => {
  await new Client(server).win(20_000);
  const before = await crawl();
  const paths = ["/?level=beginner", "/?level=expert", "/?level=pocket&mode=no-guess", "/daily"];
  for (const path of paths) await new Client(server).win(200_000, path);
  const jobs = vi.spyOn(server.deps.solver, "run");
  const after = await crawl();
  expect([...after].filter((path) => path.startsWith("/games/")).length).toBeGreaterThan(0);
  expect(after.size - before.size).toBeLessThanOrEqual(5 * paths.length);
  expect([...after].filter((path) => path.includes("/replay"))).toEqual([]);
  expect(jobs).not.toHaveBeenCalled();
});

test("steps, practice and the days before the site began are closed, and what a chat previews is open", async () => {
  const client = new Client(server);
  const [{ id, path }, challenge] = [await client.win(20_000), await challengeFrom(client, 20_000)];
  server.advance(40 * 86_400_000);
  const mayFetch = await robots();
  const closed = [
    `${path}/replay?step=3`,
    `${path}/review`,
    `/?again=${id}`,
    `/?rival=${id}`,
    "/?board=020200010000",
    "/daily/2020-01-01",
    "/daily/2025-12-31/scores",
    "/daily/2026-02-28",
    "/daily/2026-03-03",
  ];
  const open = [
    path,
    `${path}/picture.png`,
    `${path}/replay`,
    challenge,
    "/join/abc",
    "/rooms/BCDFGH",
    "/daily/2026-03-04",
    "/daily/2026-04-01",
  ];
  expect([closed.filter(mayFetch), open.filter(mayFetch)]).toEqual([[], open]);
});

test("each address in the sitemap is its own canonical page, with its own title, and names the other languages", async () => {
  expect((await get("/robots.txt")).html).toContain(`Sitemap: ${server.url}/sitemap.xml`);
  const urls = (await get("/sitemap.xml")).root.querySelectorAll("loc").map(({ text }) => text);
  const [mayFetch, titles] = [await robots(), new Map()];
  for (const url of urls.filter((each) => !/lang=(?!zh$)/.test(each))) {
    const page = await get(pathOf(url));
    const alternates = page.root.querySelectorAll("[hreflang]").map(({ attributes }) => attributes.href);
    expect([
      page.status,
      mayFetch(pathOf(url)),
      page.attribute("[rel=canonical]", "href"),
      page.html.includes("noindex"),
    ]).toEqual([200, true, url, false]);
    expect([alternates.length, alternates.includes(url), alternates.filter((each) => !urls.includes(each))]).toEqual([
      LANGUAGES.length + 1,
      true,
      [],
    ]);
    titles.set(page.root.querySelector("title").text, url);
  }
  expect(titles.size).toBe((2 * urls.length) / (LANGUAGES.length + 1));
  expect(titles.get("Minesweeper's 1-2-1 pattern · Hypermines")).toBe(`${server.url}/learn/1-2-1`);
});

test.each([
  ["/?level=expert&utm_source=chat", "/?level=expert&mode=classic"],
  ["/scores?level=expert&mode=hard&period=all&by=time&flags=any", "/scores?level=expert&mode=hard"],
  ["/help?back=%2Fdaily&lang=zh-CN", "/help?lang=zh"],
])("the canonical address of %s is %s", async (path, canonical) => {
  expect((await get(path)).attribute("[rel=canonical]", "href")).toBe(server.url + canonical);
});

test("secret links, rooms, games, errors and the owner's pages are never indexed", async () => {
  const { path, clients } = await roomOf(server, 1);
  const [host] = clients;
  const secret = /\/identity\/[\w-]+/.exec((await host.post("/me/link")).html)[0];
  const invitation = pathOf((await host.get(path)).attribute("#invitation-link", "value"));
  const paths = [
    secret,
    invitation,
    path,
    `${path}/screen`,
    await challengeFrom(host, 20_000),
    "/admin",
    "/?level=nonsense",
    "/scores?mode=hard",
    "/?board=020200010000",
  ];
  const pages = [
    ...(await Promise.all(paths.map(get))),
    await host.get(`${path}/table`),
    await (await ownerOf(server)).get("/admin"),
  ];
  for (const page of pages)
    expect([page.attribute("[name=robots]", "content"), page.attribute("[rel=canonical]", "href")]).toEqual([
      "noindex",
      undefined,
    ]);
});
