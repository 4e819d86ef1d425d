import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { LIMITS } from "../../src/rules/limits.ts";
import { Connection, token, winningMoves } from "../support/load.ts";
import { check } from "./measure.ts";

export const [ROUNDS, ARRIVING_MS] = [3, 5000];
const [MOVES_A_SECOND, RACE_MS, PODIUM_MS] = [2, 15_000, 3000];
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

  /** Begins a new expert game each second, against a timetable, so that slow answers do not ease the pace. */
  async restartFor(seconds) {
    const began = performance.now() + Math.random() * 1000;
    for (let second = 0; second < seconds; second++) {
      const due = began + 1000 * second;
      await sleep(Math.max(0, due - performance.now()));
      await this.answerTo(() => this.moves.post("/games", `key=${token()}&level=expert&tab=a&from=0&moves=open:255:0`));
      this.record.restartTimes.push(performance.now() - due);
    }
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
    this.#stream?.destroy();
    await this.#racing;
    for (const connection of [this.pages, this.moves]) connection.close();
  }
}

/** A class in which everyone plays alone, and restarts as often as an expert does. */
export async function freePlay(server, record, seconds) {
  const pupils = Array.from({ length: LIMITS.raceSize }, () => new Pupil(server, record));
  await Promise.all(pupils.map((pupil) => pupil.restartFor(seconds)));
  await Promise.all(pupils.map((pupil) => pupil.leave()));
}

/** A class arrives in a new room, plays a match, and leaves. */
export async function lesson(server, number, record, allHaveJoined) {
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
