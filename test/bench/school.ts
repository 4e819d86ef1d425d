import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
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

const [RUNS, ROUNDS, MOVES_A_SECOND] = [2, 3, 2];
const [ARRIVING_MS, RACE_MS, PODIUM_MS] = [5000, 15_000, 3000];
const ADDRESS = "198.18.0.1";

/** One pupil's browser. It does what a room's page does: it listens, goes on when told to, and races. */
class Pupil {
  #stream;
  #isGone = false;
  #loading;
  #racing;

  constructor(server, record) {
    Object.assign(this, { server, record });
    // A browser sends its moves beside its other requests.
    [this.pages, this.moves] = [1, 2].map(() => new Connection(server.url, { address: ADDRESS }));
    this.moves.head = this.pages.head;
  }

  /** Counts a refusal, and tries again as the page would. */
  async answerTo(send) {
    for (;;) {
      const answer = await send();
      const isZipped = /content-encoding: gzip/i.test(answer.head);
      if (answer.status < 400)
        return { ...answer, body: isZipped ? String(gunzipSync(Buffer.from(answer.body, "latin1"))) : answer.body };
      check([429, 503].includes(answer.status), `An answer had status ${answer.status}`);
      this.record.refusals++;
      await sleep(1000);
    }
  }

  get(path) {
    return this.answerTo(() => this.pages.get(path));
  }

  async join(path, name) {
    this.path = path;
    const { body } = await this.get(path);
    for (const [file] of body.matchAll(/\/static\/[^"]+\.(css|js)[^"]*/g)) await this.get(file);
    await this.answerTo(() => this.pages.post(path, `name=${name}`));
    await this.#load();
  }

  /** The host's form. It has a connection of its own, since the page may be loading. */
  async act(form) {
    const connection = Object.assign(new Connection(this.server.url), { head: this.pages.head });
    await this.answerTo(() => connection.post(this.path, form));
    connection.close();
  }

  async #load() {
    const { body } = await this.get(this.path);
    const events = /hx-sse:connect="([^"]+)/.exec(body)[1].replaceAll("&amp;", "&");
    const stream = connect({ port: new URL(this.server.url).port, host: "127.0.0.1" }).setEncoding("latin1");
    stream.write(`GET ${events} HTTP/1.1\r\n${this.pages.head}\r\n\r\n`);
    stream.once("data", (text) => text.startsWith("HTTP/1.1 200") || this.record.refusals++);
    stream.on("data", (text) => {
      if (!text.includes("/onward?") || this.#isGone) return;
      stream.destroy();
      this.#loading = this.get(`/onward?to=${this.path}`).then(() => this.#load());
    });
    this.#stream = stream;
    const id = /hx-post="\/games\/(\w+)/.exec(body)?.[1];
    if (id) this.#racing = this.#race(id, Number(/hx-trigger="every (\d+)ms/.exec(body)?.[1] ?? 0), stream);
  }

  async #race(id, countdownMs, stream) {
    const { record } = this;
    await sleep(countdownMs);
    if (countdownMs > 0) {
      // A timer may fire a moment early. The page then gets the rest of the countdown, and asks again.
      while (!/data-status="playing"/.test((await this.get(`/games/${id}/changes`)).body)) await sleep(50);
    }
    record.boards.push({ id, at: Date.now() });
    const [layout, tab] = [record.reader.layoutOf(id), token()];
    let due = performance.now();
    for (const [sent, { action, cell }] of winningMoves(layout, layout.start).entries()) {
      due += ((0.5 + Math.random()) * 1000) / MOVES_A_SECOND;
      const lateMs = Math.max(0, performance.now() - due);
      if (lateMs === 0) await sleep(due - performance.now());
      if (stream.destroyed) return;
      const began = performance.now();
      const form = `tab=${tab}&version=${sent + 1}&from=${sent}&moves=${action}%3A${cell}%3A0`;
      await this.answerTo(() => this.moves.post(`/games/${id}`, form));
      record.times.push(performance.now() - began + lateMs);
    }
  }

  async leave() {
    this.#isGone = true;
    await this.#loading;
    this.#stream.destroy();
    await this.#racing;
    for (const connection of [this.pages, this.moves]) connection.close();
  }
}

async function lesson(server, number, record, allHaveJoined) {
  const pupils = Array.from({ length: LIMITS.raceSize }, () => new Pupil(server, record));
  const [host] = pupils;
  const path = /location: (\S+)/i.exec((await host.pages.post("/rooms", "play=race&level=expert")).head)[1];
  await Promise.all(
    pupils.map((pupil, index) =>
      sleep(Math.random() * ARRIVING_MS).then(() => pupil.join(path, `Pupil+${number}-${index}`)),
    ),
  );
  await allHaveJoined;
  for (let round = 0; round < ROUNDS; round++) {
    await host.act(round === 0 ? `round=start&rounds=${ROUNDS}&minutes=5` : "round=start");
    await sleep(LIMITS.countdownMs + RACE_MS);
    await host.act("round=end");
    await sleep(PODIUM_MS);
  }
  await Promise.all(pupils.map((pupil) => pupil.leave()));
}

/** All the classes begin each round at the same moment, which is the worst case. */
async function school(server, classes) {
  const record = { refusals: 0, times: [], boards: [], reader: boardReader(server.databasePath) };
  const allHaveJoined = sleep(ARRIVING_MS + 2000);
  await Promise.all(Array.from({ length: classes }, (_, number) => lesson(server, number, record, allHaveJoined)));
  const { refusals, times, boards, reader } = record;
  // The games' clock was set by the time of day when this server made its file.
  const lateMs = boards.map(({ id, at }) => at - reader.layoutOf(id).clock_zero);
  reader.close();
  check(boards.length === classes * LIMITS.raceSize * ROUNDS, `Only ${boards.length} boards arrived`);
  // Each game has an opening and a stop. A racer's last move may come after the end, and be dropped.
  const dropped = times.length - (storedCounts(server.databasePath).moves - 2 * boards.length);
  check(dropped >= 0 && dropped < times.length / 20, `${dropped} of ${times.length} answered moves were not stored`);
  const result = { refusals, latestMs: Math.max(...lateMs), moveMs: percentile(times, 0.95) };
  console.log(
    `${classes * LIMITS.raceSize} pupils, ${times.length} moves: 95th percentile ${fixed(result.moveMs)} ms,`,
    `latest board ${fixed(result.latestMs)} ms, ${refusals} refusals, ${fixed(server.memoryMb("VmHWM"))} MB`,
  );
  return result;
}

export default function schools() {
  return inScratchFolder(async (file) => {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const withClasses = (classes) =>
        withServer(file(`${run}-${classes}.db`), (server) => school(server, classes), { env: LIMITS_ON });
      const [three, one] = [await withClasses(3), await withClasses(1)];
      runs.push({ ...three, refusals: three.refusals + one.refusals, ratio: three.moveMs / one.moveMs });
    }
    const [ratios, latest] = [runs.map(({ ratio }) => ratio), runs.map(({ latestMs }) => latestMs)];
    verdict("refusals", Math.max(...runs.map(({ refusals }) => refusals)), { atMost: 0, unit: "" });
    verdict(`the latest board after a start (${spread(latest)})`, Math.max(...latest), { atMost: 500, unit: " ms" });
    verdict(`95th-percentile move, three classes against one (${spread(ratios)})`, median(ratios), { atMost: 3 });
  });
}
