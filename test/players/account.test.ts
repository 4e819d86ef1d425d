import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

const linkIn = ({ html }) => /\/identity\/\w+/.exec(html)[0];
const players = () => server.sqlite.prepare("select * from players order by id").all();

async function named(name) {
  const client = new Client(server);
  await client.post("/name", { name });
  return client;
}

/** Opens a page, and returns a way to submit one of its forms at any later time. */
async function formAt(client, path, action, typed = {}) {
  const form = (await client.get(path)).root.querySelector(`main form[action="${action}"]`);
  const hidden = form.querySelectorAll("[type=hidden]").map(({ attributes }) => [attributes.name, attributes.value]);
  return () => client.post(action, { ...Object.fromEntries(hidden), ...typed }, { "sec-fetch-mode": "navigate" });
}

test("no form of an older tab acts on the player whom the browser has since become", async () => {
  const [ada, bo, cy] = [await named("Ada"), await named("Bo"), await named("Cy")];
  await ada.post("/me/link");
  const [boLink, cyLink] = [linkIn(await bo.post("/me/link")), linkIn(await cy.post("/me/link"))];
  const group = await cy.get((await cy.post("/together")).location);
  const invitation = /\/join\/\w+/.exec(group.html)[0];
  const download = (await ada.get("/me")).attribute("[href^='/me/games.csv']", "href");
  const acts = [
    await formAt(ada, "/me", "/me/delete", { confirm: "yes" }),
    await formAt(ada, "/me", "/me/link"),
    await formAt(ada, "/me", "/me/link/revoke"),
    await formAt(ada, "/me", "/name", { name: "Eve" }),
    await formAt(ada, "/settings", "/settings", { theme: "dark" }),
    await formAt(ada, invitation, invitation, { name: "Ada" }),
    await formAt(ada, cyLink, cyLink),
    () => ada.get(download),
  ];
  await (await formAt(ada, boLink, boLink))();
  const before = players();
  for (const act of acts) expect(await act()).toMatchObject({ status: 409, html: expect.stringContaining("as Bo.") });
  expect(players()).toEqual(before);
});

test("a newcomer's form holds for the player whom they become by playing, and not by a link", async () => {
  const [client, bo] = [new Client(server), await named("Bo")];
  const rename = await formAt(client, "/me", "/name", { name: "Ada" });
  await client.begin();
  expect((await rename()).status).toBe(303);
  await client.post(linkIn(await bo.post("/me/link")));
  const refused = await rename();
  expect([refused.status, refused.attribute("#name", "value")]).toEqual([409, "Ada"]);
});

test("each act says what it did, and a signed-out device is told that it deleted nothing", async () => {
  const [home, phone] = [await named("Ada"), new Client(server)];
  const said = async (client, ...form) => {
    const { location } = await (await formAt(client, ...form))();
    return (await client.get(location)).root.querySelector("main [role=status]").text;
  };
  expect(await said(home, "/me", "/name", { name: "Bo" })).toBe("Your name is now Bo.");
  const link = linkIn(await home.post("/me/link"));
  expect(await said(phone, link, link)).toBe("This browser now plays as Bo.");
  const erase = await formAt(phone, "/me", "/me/delete", { confirm: "yes" });
  expect(await said(home, "/me", "/me/link/revoke")).toContain("no longer works");
  for (const answer of [await erase(), await phone.post("/me/delete", { confirm: "yes" })]) {
    expect([answer.status, answer.text]).toEqual([409, expect.stringContaining("nothing was changed or deleted")]);
  }
  expect((await home.get("/me?done=deleted")).text).not.toContain("have been deleted");
  expect(await said(home, "/me", "/me/delete", { confirm: "yes" })).toContain("have been deleted");
  expect(players()).toEqual([]);
});

test("reloading the secret link's page shows the same link, and never brings back one that has ended", async () => {
  const client = await named("Ada");
  const first = await formAt(client, "/me", "/me/link");
  const link = linkIn(await first());
  expect([linkIn(await first()), (await client.get(link)).status]).toEqual([link, 200]);
  await client.post("/me/link/revoke");
  expect([(await first()).status, (await client.get(link)).status]).toEqual([409, 404]);
  const second = linkIn(await (await formAt(client, "/me", "/me/link"))());
  expect([(await first()).status, (await client.get(second)).status]).toEqual([409, 200]);
});
