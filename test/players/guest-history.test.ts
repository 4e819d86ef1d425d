import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

async function playTogether(host, guest) {
  const tab = await host.begin();
  await host.post(`${tab.path}/invitation`);
  await guest.post(/\/join\/\w+/.exec((await host.get(tab.path)).html)[0], { name: "Guest" });
  return tab.id;
}

async function historyOf(client, among) {
  const links = (await client.get("/me/games")).root.querySelectorAll(".games a");
  const lines = (await client.get("/me/games.csv")).html.trim().split("\r\n").slice(1);
  return {
    page: links.map((link) => link.getAttribute("href").split("/")[2]).filter((id) => among.includes(id)),
    download: lines.map((line) => line.split(",")[0]).filter((id) => among.includes(id)),
  };
}

test("games played together are on a guest's page and in their download, once each and in order", async () => {
  const [ann, bo] = [new Client(server), new Client(server)];
  const ids = [];
  // More games than a page lists, or a download reads at a time.
  for (let round = 0; round < 12; round++)
    for (const [host, guest] of [
      [ann, bo],
      [bo, ann],
    ])
      ids.unshift(await playTogether(host, guest));
  for (const client of [ann, bo]) {
    const { page, download } = await historyOf(client, ids);
    expect(download).toEqual(ids);
    expect(page.length).toBeGreaterThan(2);
    expect(page).toEqual(ids.slice(0, page.length));
  }
});

test("a game stays in its guest's history when its host is deleted", async () => {
  const [host, guest] = [new Client(server), new Client(server)];
  const ids = [await playTogether(host, guest)];
  expect(await historyOf(guest, ids)).toEqual({ page: ids, download: ids });
  await host.post("/me/delete", { confirm: "yes" });
  expect(await historyOf(guest, ids)).toEqual({ page: ids, download: ids });
});
