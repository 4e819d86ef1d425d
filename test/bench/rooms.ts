import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../src/rules/limits.ts";
import { boardReader, Connection, storedCounts, token, winningMoves } from "../support/load.ts";
import {
  check,
  fixed,
  inScratchFolder,
  LIMITS_ON,
  median,
  percentile,
  spread,
  verdict,
  withServer,
} from "./measure.ts";
import { addressOf, pacedPlayers } from "./paced-players.ts";

const [ROOMS, RATE, ROUNDS] = [10, 3, 3];
const [WARM_UP_MS, MEASURED_MS] = [12_000, 15_000];

async function redirectOf(answering) {
  const { status, head, body } = await answering;
  check(status === 303, `Setting up a room had status ${status}: ${body.slice(0, 300)}`);
  return /location: (\S+)/i.exec(head)[1];
}

async function fillRoom(server, number) {
  const options = { encoding: "identity", address: addressOf(number) };
  const members = Array.from({ length: LIMITS.raceSize }, () => new Connection(server.url, options));
  const path = await redirectOf(members[0].post("/rooms", "play=race&level=expert"));
  for (const [index, member] of members.entries()) await redirectOf(member.post(path, `name=Racer+${number}-${index}`));
  return { path, members };
}

/** Plays the race as one member, with the room's stream open. Standings are as old as the first move that they lack. */
async function race(server, boards, { path, member, from }, result) {
  const id = /hx-post="\/games\/(\w+)/.exec((await member.get(path)).body)[1];
  const layout = boards.layoutOf(id);
  const unseen = [];
  let shown = 0;
  const stream = connect({ port: new URL(server.url).port, host: "127.0.0.1" }).setEncoding("latin1");
  stream.write(`GET ${path}/events HTTP/1.1\r\n${member.head}\r\n\r\n`);
  stream.on("data", (text) => {
    for (const [, version] of text.matchAll(/data-version="(\d+)"/g)) shown = Number(version);
    while (unseen[0]?.version <= shown) result.ages.push(performance.now() - unseen.shift().sentAt);
  });

  const tab = token();
  let due = from - WARM_UP_MS + Math.random() * WARM_UP_MS * 0.8;
  for (const [sent, { action, cell }] of winningMoves(layout, layout.start).entries()) {
    due += ((0.5 + Math.random()) * 1000) / RATE;
    if (due > from + MEASURED_MS) break;
    const lateMs = Math.max(0, performance.now() - due);
    if (lateMs === 0) await sleep(due - performance.now());
    const sentAt = performance.now();
    if (due > from) unseen.push({ version: sent + 2, sentAt });
    const { status } = await member.post(
      `/games/${id}`,
      `tab=${tab}&version=${sent + 1}&from=${sent}&moves=${action}%3A${cell}%3A0`,
    );
    result.moves++;
    if (status !== 200) result.errors++;
    if (due > from) result.times.push(performance.now() - sentAt + lateMs);
  }
  await sleep(2000);
  check(unseen.length === 0, "A move never reached the standings.");
  stream.destroy();
  member.close();
}

async function tenRaces(server) {
  const rooms = [];
  for (let number = 0; number < ROOMS; number++) rooms.push(await fillRoom(server, number));
  for (const { path, members } of rooms) await redirectOf(members[0].post(path, "round=start"));
  const from = performance.now() + LIMITS.countdownMs + WARM_UP_MS;
  const [boards, result] = [boardReader(server.databasePath), { times: [], ages: [], errors: 0, moves: 0 }];
  await Promise.all(
    rooms.flatMap(({ path, members }) => members.map((member) => race(server, boards, { path, member, from }, result))),
  );
  boards.close();
  const openings = ROOMS * LIMITS.raceSize;
  check(
    storedCounts(server.databasePath).moves === result.moves - result.errors + openings,
    "An answered move was not stored.",
  );
  return { ...result, peakMb: server.memoryMb("VmHWM") };
}

function soloPlayers(server) {
  const players = ROOMS * LIMITS.raceSize;
  return pacedPlayers(server, {
    players,
    rate: RATE,
    perAddress: LIMITS.raceSize,
    warmUpMs: WARM_UP_MS,
    measuredMs: MEASURED_MS,
  });
}

export default function rooms() {
  return inScratchFolder(async (file) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const solo = await withServer(file(`solo${round}.db`), soloPlayers, { env: LIMITS_ON });
      const raced = await withServer(file(`raced${round}.db`), tenRaces, { env: LIMITS_ON });
      const [racing, alone] = [raced, solo].map(({ times }) => percentile(times, 0.95));
      check(solo.errors === 0, "A solo player was refused.");
      console.log(
        `95th percentile ${fixed(racing)} ms in ${raced.times.length} race moves, and ${fixed(alone)} ms solo`,
      );
      rounds.push({ ...raced, ratio: racing / alone });
    }
    const [ratios, ages] = [rounds.map(({ ratio }) => ratio), rounds.flatMap((round) => round.ages)];
    verdict("refusals", Math.max(...rounds.map(({ errors }) => errors)), { atMost: 0, unit: "" });
    verdict(`95th-percentile move, racing against solo (${spread(ratios)})`, median(ratios), { atMost: 2 });
    verdict(`oldest standings (median ${fixed(median(ages))} ms)`, percentile(ages, 1), { atMost: 1000, unit: " ms" });
    verdict("peak resident memory", Math.max(...rounds.map(({ peakMb }) => peakMb)), { atMost: 250, unit: " MB" });
  });
}
