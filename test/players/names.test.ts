import { beforeEach, expect, test } from "vitest";
import { setSiteValue } from "../../src/db/site-values.ts";
import { fillNameKeys } from "../../src/db/visitors/names.ts";
import { nameKey } from "../../src/rules/name-key.ts";
import { acceptedName } from "../../src/services/visitors/names.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const tableAt = async (path, client = new Client(server)) => rowsIn((await client.get(path)).html).map((row) => row[1]);

async function named(name) {
  const client = new Client(server);
  expect((await client.post("/name", { name })).status).toBe(303);
  return client;
}

function verdictOn(name) {
  try {
    return acceptedName(server.deps.db, name) && "fine";
  } catch ({ code }) {
    return code;
  }
}

async function challengeOf(tab) {
  const { location } = await tab.client.post(`${tab.path}/challenge`);
  return /\/challenges\/\w+/.exec((await tab.client.get(location)).html)[0];
}

test.each(
  Object.entries({
    fine: `Scunthorpe,Dick Van Dyke,Cockburn,Assange,Dick,Philip K. Dick,Dickinson,Hancock,Penistone,Sussex,Cummings,Harshit,
      Yamashita,Shi Tao,Du Fu,Ngọc Bích,Rangga,Slutsky,Analía,Fagan,Wankel,Cassandra,John Lee Hooker,Greg Dyke,Therapist,
      Grape,Titus,Bass,Arsenal,Badminton,Dog Owner,Hypermines fan,Sweeper 45500,曹操,王小明,扫雷高手,Наташа,محمد,김민준,💣`,
    nameRefused: `fuck,FuckYou,motherfucker,f u c k,f.u.c.k,fu\u200bck,ｆｕｃｋ,fück,f*ck,sh1t,shit69,bullshit,Shithead,a55,asshole,
      dumbass,Big Dick,dickhead,suckmydick,cunt,сunt,cocksucker,wanker,faggot,n1gger,xXbitchXx,dyke,penis,傻逼,大傻 逼,操你妈`,
    nameReserved:
      "Admin,ADMIN,Аdmin,Adm1n,Admln,A d m i n,admin7,SiteAdmin,Moderator,Hypermines,Hypermines Team,The Owner,管理员,官方客服",
    nameEmpty: "\ufffc,\ufff9\ufffb,\u2800,\u3164,\u{1d159},\ue000,\u200b \u0301",
  }),
)("names that are %s", (verdict, list) => {
  expect(list.split(/,(?:\n +)?/).filter((name) => verdictOn(name) !== verdict)).toEqual([]);
});

test("the owner's words are refused whole, and leave the tables for as long as they are listed", async () => {
  await (await named("Rat King")).win(20_000);
  setSiteValue(server.deps.db, "refusedWords", "rat\r\n\nbad egg\n笨蛋\n1488");
  const refused = ["RAT", "r4t", "BigRat7", "Bad-Egg", "大笨蛋", "x 1488"];
  expect([...refused, "Pirate", "Egg"].filter((name) => verdictOn(name) !== "fine")).toEqual(refused);
  const answer = await new Client(server).post("/name", { name: "Rat" });
  expect([answer.status, answer.attribute("#name", "value")]).toEqual([400, "Rat"]);
  expect(await tableAt("/scores")).toEqual(["Sweeper #1"]);
  setSiteValue(server.deps.db, "refusedWords", undefined);
  expect(await tableAt("/scores")).toEqual(["Rat King"]);
});

test("names that look alike have one key", () => {
  const alike = ["Alice", "A\u200blice", "AIice", "Аlicе", "ａｌｉｃｅ", "Álice.", "A1ice", "Alice #12"];
  expect(new Set(alike.map(nameKey)).size).toBe(1);
  expect(new Set(["Alice", "Alicia", "Alice2", "王明", "王朋", "💣", "🚩"].map(nameKey)).size).toBe(7);
});

test("players whose names look alike have their numbers in every table, and a typed number fools nobody", async () => {
  const clients = [await named("Ada"), await named("Ada"), await named("Ada #1"), await named("Bo")];
  const link = await challengeOf(await clients[0].win(20_000));
  for (const client of clients.slice(1)) await client.win(30_000);
  for (const client of clients.slice(1)) await client.win(30_000, link);
  const shown = ["Ada #1", "Ada #2", "Ada #1 #3", "Bo"];
  expect(await tableAt("/scores")).toEqual(shown);
  expect((await tableAt(link)).slice(1)).toEqual(shown.slice(1));
  for (const [index, client] of clients.slice(1).entries()) await client.post("/name", { name: `Cy ${index}` });
  expect((await tableAt("/scores"))[0]).toBe("Ada");
});

test("names from an older release are kept, and shown by today's rules", async () => {
  const old = ["Admin", "\ufffc", "Ada", "A\u200bda"];
  const clients = old.map(() => new Client(server));
  for (const client of clients) await client.win(20_000);
  const store = server.sqlite.prepare("update players set name = ?, named = 1, name_key = null where id = ?");
  for (const [index, name] of old.entries()) store.run(name, index + 1);
  fillNameKeys(server.deps.db);
  expect(await tableAt("/scores")).toEqual(["Sweeper #1", "Sweeper #2", "Ada #3", "A\u200bda #4"]);
  const own = await clients[0].get("/me");
  expect([own.attribute("#name", "value"), own.text]).toEqual(["Admin", expect.stringContaining("as Sweeper #1")]);
});

test("a hidden player's name is on no page, file or stream of anyone else's", async () => {
  const [hidden, other] = [await named("Mallory"), await named("Bo")];
  const won = await hidden.win(20_000);
  const challenge = await challengeOf(won);
  const shared = await hidden.begin();
  await hidden.post(`${shared.path}/invitation`);
  const invitation = /\/join\/\w+/.exec((await hidden.get(shared.path)).html)[0];
  const ofGame = ["", "/replay", "/review", "/share", "/replay.rawvf"].map((end) => won.path + end);
  const showing = async () => {
    const paths = [...ofGame, shared.path, invitation, challenge, "/scores?level=beginner", "/scores"];
    const pages = await Promise.all(paths.map((path) => other.get(path)));
    const stream = (await fetch(`${server.url}${shared.path}/events`)).body.getReader();
    let sent = "";
    while (!sent.includes('id="members"') || !sent.endsWith("\n\n")) sent += Buffer.from((await stream.read()).value);
    await stream.cancel();
    return [...pages.map(({ html }) => html), sent].filter((html) => html.includes("Mallory")).length;
  };
  expect(await showing()).toBe(9);
  server.sqlite.exec("update players set hidden = 1 where id = 1; delete from bests; delete from runs");
  expect(await showing()).toBe(0);
  expect((await hidden.get(won.path)).html).toContain("Mallory");
});

test.each([
  ["hidden", ["Bo"]],
  ["held", ["Ada you", "Bo"]],
])("a %s score is out of its challenge's table for others", async (state, ownTable) => {
  const [sender, rival] = [await named("Ada"), await named("Bo")];
  const link = await challengeOf(await sender.win(10_000));
  await rival.win(30_000, link);
  server.sqlite.exec(`update scores set ${state} = 1`);
  expect(rowsIn((await rival.get(link)).html)).toEqual([["1", "Bo you", "30.000 s"]]);
  expect([await tableAt(link), await tableAt(link, sender)]).toEqual([["Bo"], ownTable]);
});

test("a tall stack of marks is shown low in any script, and real words are left as they are", async () => {
  const shown = async (name) => {
    const client = new Client(server);
    await client.post("/name", { name });
    return (await client.get("/me")).root.querySelector("h1").text;
  };
  expect(await shown(`ก${"\u0e49".repeat(40)}`)).toBe("ก\u0e49\u0e49");
  expect([...(await shown(`ཀ${"\u0f90\u0fb1".repeat(40)}`))]).toHaveLength(6);
  for (const name of ["น้ำผึ้ง", "བསྒྲུབས", "မြို့", "श्रीं", "Nguyễn"]) expect(await shown(name)).toBe(name);
});
