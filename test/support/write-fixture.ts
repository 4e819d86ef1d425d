// Writes test/fixtures/format-N.* with today's code. Run it once, in the commit that adds migration N.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LIMITS } from "../../src/rules/limits.ts";
import { studyRecentGames } from "../../src/services/learn/studies.ts";
import { startGameClock } from "../../src/services/play/game-clock.ts";
import { identify } from "../../src/services/visitors/visitors.ts";
import { boardPath } from "./boards.ts";
import { Client } from "./client.ts";
import { ownerOf } from "./owner.ts";
import { smallRawvf } from "./rawvf.ts";
import { TestServer } from "./server.ts";

const server = await new TestServer().start();
server.setTime("2026-03-04T10:00:00Z");
const [player, other] = [new Client(server), new Client(server)];
await player.post("/name", { name: "雷 🎉" });
await player.post("/settings", { theme: "dark" });
const tabs = [await player.win(15_000), await player.win(9000), await other.win(12_000)];
tabs.push(await other.win(60_000, "/?level=intermediate&mode=no-guess"));

const [lost, practice, paused, playing] = [
  await player.begin(),
  await player.open(boardPath("*.. ..*")),
  await other.begin(),
  await player.begin(),
];
await lost.lose();
await practice.send("flag:0", "question:5");
await paused.send("pause:0");
tabs.push(lost, practice, paused, playing);

await player.post(`${tabs[0].path}/challenge`);
await other.begin(/\/challenges\/\w+/.exec((await player.get(tabs[0].path)).html)[0]);
const long = await other.open("/");
for (let batch = 0; batch < 3; batch++) await long.send(...Array(200).fill(`flag:${batch}`));
tabs.push(long);
startGameClock(server.deps.db);
await other.post("/together");
const room = (await other.post("/rooms", { play: "race" })).location;
await player.post(room, { name: "雷 🎉" });
await other.post(room, { round: "start", level: "intermediate", rounds: 3 });
server.advance(LIMITS.countdownMs);
for (const racer of [player, other]) await (await racer.open(room)).finish(1000);
await other.post(room, { round: "start" });
await other.post(room, { title: "Office" });
await other.post(room, { plan: "keep", level: "pocket", rounds: 2 });
await (await other.open(`/?rival=${tabs[1].id}`)).send("open:0");
await other.begin("/?level=beginner&reply=on");
await player.post("/import", { text: `${smallRawvf(["0.000 l 2 1", "1.000 l 1 1"])}won\n`, as: "replay" });
await other.post("/me/link");
await (await other.begin("/daily")).lose();
await player.win(1, "/daily");

const mistaken = await player.open(boardPath("..... ..... .*.*. ....."));
await mistaken.send("open:0", "open:11");
tabs.push(mistaken);
await studyRecentGames(server.deps, identify(server.deps, { token: player.cookie.split("=")[1], address: "" }));

const puzzle = await player.open("/learn/streak");
await puzzle.send(`open:${puzzle.cells.indexOf("hidden")}`);

const leaver = new Client(server);
await leaver.post("/name", { name: "Leaver" });
await leaver.post("/me/delete", { confirm: "yes" });

const owner = await ownerOf(server);
await player.post(`${tabs[2].path}/report`, { about: "score" });
await owner.post("/admin/acts", { kind: "block", source: "0123456789ab" });
await owner.post("/admin/site", { name: "雷区", accent: "#7a3ea1", timeZone: "Europe/Lisbon" });
await owner.post("/admin/site", { words: "badger" });

const name = `test/fixtures/format-${server.count("__drizzle_migrations")}`;
const games = tabs.map(({ path, status, cells }) => ({ path, status, cells: cells.join(" ") }));
writeFileSync(`${name}.json`, JSON.stringify({ cookie: player.cookie, unfinished: playing.path, games }), {
  flag: "wx",
});
await server.stop();
writeFileSync(`${name}.db.gz`, gzipSync(readFileSync(server.databasePath)));
await server.dispose();
