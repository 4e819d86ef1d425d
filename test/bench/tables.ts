import { insertMember } from "../../src/db/rooms/members.ts";
import { insertRoom } from "../../src/db/rooms/rooms.ts";
import { dayOf, weekOf } from "../../src/rules/calendar.ts";
import { ladderName } from "../../src/rules/daily.ts";
import { ROOM_TABLES } from "../../src/rules/rooms.ts";
import { LEVELS } from "../../src/rules/size.ts";
import { cookieOf, publicIdOf } from "../support/fill.ts";
import { filledDatabase } from "./filled.ts";
import { check, fixed, inScratchFolder, median, verdict, withServer } from "./measure.ts";

const TABLE = "/scores?level=expert&mode=classic";
const SAMPLES = 300;

/** Puts some players in named rooms of 20, in which each has sent a challenge that five others have finished. */
function addFriends(db, players) {
  const run = (sql, ...values) => db.$client.prepare(sql).run(...values).lastInsertRowid;
  const gamesOf = db.$client.prepare("select id from games where player_id = ? order by id").pluck();
  const roomOf = new Map(players.map((player, index) => [player, `BCDFG${"BCDFG"[Math.floor(index / 20)]}`]));
  for (const code of new Set(roomOf.values())) {
    const roomId = insertRoom(db, {
      code,
      title: code,
      play: "race",
      ...LEVELS.expert,
      mode: "no-guess",
      activeAt: Date.now(),
    }).id;
    for (const [playerId, own] of roomOf) if (own === code) insertMember(db, { roomId, playerId }, Date.now());
  }
  for (const index of players.keys()) {
    const board = run(
      "insert into boards (width, height, mines, mode, bits, challenge) values (30, 16, 99, 'classic', x'00', ?)",
      `c${index}`,
    );
    for (let turn = 0; turn < 6; turn++) {
      const player = players[(index + turn) % players.length];
      run("insert into attempts values (?, ?, ?, 1, 0, ?)", board, player, gamesOf.all(player)[turn], 90_000 + turn);
    }
  }
  return roomOf;
}

/** For each page, different requests, about players from the bottom tenth of the table, where a rank costs most. */
function requestsOf(path, scores) {
  const db = filledDatabase(path, scores, { dailies: true });
  const rows = db.$client
    .prepare("select * from bests where table_name = 'all expert/classic time' order by value desc limit ? offset 50")
    .all(scores / 100);
  const onLadder = db.$client
    .prepare("select count(*) from bests where table_name = ?")
    .pluck()
    .get(ladderName(weekOf(dayOf(Date.now()))));
  check(onLadder === scores / 10, `Only ${onLadder} players are on the ladder`);
  const sample = Array.from({ length: SAMPLES }, (_, index) => rows[Math.floor((index * rows.length) / SAMPLES)]);
  const roomOf = addFriends(db, [...new Set(rows.map((row) => row.player_id))].slice(0, 100));
  db.$client.close();
  const asMembers = (page) =>
    sample.map((_, index) => {
      const [player, code] = [...roomOf][index % roomOf.size];
      return [page(code), cookieOf(player)];
    });
  const asPlayers = (page) => sample.map((row) => [page, cookieOf(row.player_id)]);
  return {
    "the first page": sample.map(() => [TABLE, ""]),
    "a deep page": sample.map((row) => [`${TABLE}&from=${row.value}_${row.score_id}`, ""]),
    "my rank": asPlayers(TABLE),
    "the overview": asPlayers("/scores"),
    "the ladder": asPlayers("/daily/week"),
    "the calendar": asPlayers("/daily/calendar"),
    ...Object.fromEntries(
      ROOM_TABLES.map((of) => [`a room's table of ${of}`, asMembers((code) => `/rooms/${code}/table?of=${of}`)]),
    ),
    Friends: asMembers(() => "/rooms"),
    "a player's page": sample.map((row) => [`/players/${publicIdOf(row.player_id)}`, ""]),
  };
}

export async function timeOf(url, [path, cookie]) {
  const began = performance.now();
  const response = await fetch(url + path, { headers: { cookie, "accept-encoding": "identity" } });
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
  return performance.now() - began;
}

export default function tables() {
  return inScratchFolder((file) => {
    const requests = [requestsOf(file("small.db"), 10_000), requestsOf(file("large.db"), 1_000_000)];
    const compare = async (servers) => {
      for (const page of Object.keys(requests[0])) {
        const times = [[], []];
        for (let sample = 0; sample < SAMPLES; sample++) {
          for (const size of [0, 1]) times[size].push(await timeOf(servers[size].url, requests[size][page][sample]));
        }
        const [small, large] = times.map(median);
        verdict(`${page}, ${fixed(large)} ms against ${fixed(small)} ms`, large / small, { atMost: 3 });
      }
    };
    return withServer(file("small.db"), (small) => withServer(file("large.db"), (large) => compare([small, large])));
  });
}
