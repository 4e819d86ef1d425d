// Draws what people do in a room, and after each step checks every open page and all that was sent.
// A seed fixes the draws and the mines. ROOM_SEEDS=1-50 runs more than the usual few.

import { expect, onTestFinished, test, vi } from "vitest";
import { findRoom, gamesOfRound } from "../../src/db/rooms/rooms.ts";
import { DAY_MS, dayOf } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { isRaceDone } from "../../src/services/rooms/races.ts";
import { holdUnchecked } from "../../src/services/scores/holds.ts";
import { seededRandom } from "../support/boards.ts";
import { Client, parseHtml, statesIn } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { arrive, LivePage } from "../support/live-page.ts";
import { rowsIn } from "../support/tables.ts";

const STEPS = 60;
const MOST_PAGES = 6;
const BOARD = { level: "custom", width: 7, height: 6, mines: 8 };
const [firstSeed, lastSeed = firstSeed] = (process.env.ROOM_SEEDS ?? "1-3").split("-").map(Number);

// On a quick machine its people would pass a player's rate.
// With a proxy named, pages come over a socket as streams do, so both say the same of who can reach the address.
const server = useServer({ RATE_LIMIT: "off", TRUST_PROXY: "127.0.0.1" });

/** A browser that keeps all that it is sent, and knows which secrets its person has a right to. */
class Person extends Client {
  needsAudit = [];
  mayKnow = new Set();

  overhear = (html, path) => this.needsAudit.push({ html, path });

  async request(path, options) {
    const answer = await super.request(path, options);
    expect(answer.status, path).toBeLessThan(500);
    this.overhear(`${[...answer.headers]} ${answer.html}`, path);
    return answer;
  }
}

/** The room as it should be, and the people in and around it. */
class World {
  people = Array.from({ length: 4 }, () => new Person(server));
  /** Never joins, and is only ever given the links of games. */
  stranger = new Person(server);
  /** Never joins either, and is given the code. */
  projector = new Person(server);
  members = new Set();
  /** What each racer had done when last seen, by round and by racer. */
  progress = new Map();
  /** The record of each finished race, as it was first stored. */
  records = new Map();
  removed = new Set();
  isDoorOpen = true;
  pages = [];
  /** The ids of every round's games. */
  games = new Set();
  names = 0;

  constructor(seed) {
    this.random = seededRandom(seed);
    server.seed(-seed);
  }

  pick(items) {
    const list = [...items];
    return list.length > 0 ? list[this.random(list.length)] : undefined;
  }

  get room() {
    return findRoom(server.deps.db, this.code);
  }

  get path() {
    return `/rooms/${this.code}`;
  }

  /** The games of the race that is on. */
  get racing() {
    return this.room.endsAt === null ? [] : gamesOfRound(server.deps.db, this.room);
  }

  newName() {
    return `Name ${this.names++}`;
  }

  async open(person, path) {
    if (this.pages.length >= MOST_PAGES) this.pages.splice(this.random(MOST_PAGES), 1)[0].close();
    this.pages.push(await new LivePage(person, person.overhear).load(path));
  }

  /** Lets the server end a race whose time is up, or that has nobody to wait for. */
  async settle() {
    const isDue = ({ room }) => room.endsAt !== null && (server.now() >= room.endsAt || isRaceDone(server.deps, room));
    await vi.waitFor(() => expect(isDue(this)).toBe(false), { timeout: 20_000 });
  }

  /** Whoever's page says that they are the host. A stand-in's does not. */
  async host() {
    for (const member of this.members) {
      if ((await member.get(this.path)).attribute("[name=door]", "value")) return member;
    }
    throw new Error("The room has no host");
  }

  /** Presses a button, and sometimes twice. The second press is never an error. */
  async press(person, fields, path = this.path) {
    for (let presses = 1 + Number(this.random(4) === 0); presses > 0; presses--) {
      const { status, text } = await person.post(path, fields);
      expect(status, text).toBe(303);
    }
  }

  /** One member always stays, since an empty room is closed for good. */
  leaver() {
    return this.members.size > 1 ? this.pick(this.members) : undefined;
  }
}

function cellsOn(page, state) {
  return page.root.querySelectorAll(`[name=cell][data-state=${state}]`).map(({ attributes }) => +attributes.value);
}

/** Plays the moves that `choose` makes of a page's hidden cells, if anyone has a board. */
async function play(world, choose) {
  const page = world.pick(world.pages.filter(({ gameId }) => gameId && server.stored(gameId)));
  if (!page) return;
  const mines = server.stored(page.gameId).layout ? server.minesOf(page.gameId) : [];
  const hidden = cellsOn(page, "hidden");
  const moves = choose({
    safe: hidden.filter((cell) => !mines.includes(cell)),
    mines: hidden.filter((cell) => mines.includes(cell)),
  }).filter((move) => !move.endsWith("undefined"));
  if (moves.length === 0) return;
  const answer = await page.post(moves);
  await page.take(answer);
  if (answer.status !== 200 || answer.headers.has("hx-redirect")) return;
  // A mover gets their own result, whatever their stream is doing.
  const fresh = await page.client.get(`/games/${page.gameId}/changes?live=on`);
  // A loss's marks come later, with its verdict. They are compared with a fresh load after the step.
  const isLost = page.attribute("#dashboard", "data-status") === "lost";
  const gridOf = (root) => (isLost ? statesIn(root.querySelector("#grid").outerHTML) : outlineOf(root, "#grid"));
  expect(gridOf(page.root)).toEqual(gridOf(fresh.root));
}

/** Each has its weight in the draw. */
const ACTS = {
  join: [
    5,
    async (world, person = world.pick(world.people)) => {
      const { invitation } = world.room;
      const isWelcome = world.members.has(person) || (world.isDoorOpen && !world.removed.has(person));
      const path = invitation && world.random(2) ? `/join/${invitation}` : world.path;
      person.mayKnow.add(world.code).add(path.split("/")[2]);
      expect((await person.post(path, { name: world.newName() })).status === 303).toBe(isWelcome);
      if (!isWelcome) return;
      person.id = server.sqlite
        .prepare("select id from players where name = ?")
        .pluck()
        .get(`Name ${world.names - 1}`);
      world.members.add(person);
      await world.open(person, world.path);
    },
  ],
  leave: [
    1,
    async (world, person = world.leaver()) => {
      if (world.members.delete(person)) await world.press(person, { me: "leave" });
    },
  ],
  leaveAndReturn: [
    2,
    async (world, person = world.leaver()) => {
      await ACTS.leave[1](world, person);
      await checkPages(world);
      if (person) await ACTS.join[1](world, person);
    },
  ],
  remove: [
    1,
    async (world) => {
      const host = await world.host();
      const person = world.pick([...world.members].filter(({ id }) => id !== host.id && id !== world.room.hostId));
      if (!world.members.delete(person)) return;
      world.removed.add(person);
      await world.press(host, { remove: person.id });
    },
  ],
  deletePlayer: [
    1,
    async (world, person = world.leaver()) => {
      if (!world.members.delete(person)) return;
      expect((await person.post("/me/delete", { confirm: "yes" })).status).toBe(303);
      world.people[world.people.indexOf(person)] = new Person(server);
    },
  ],
  door: [
    2,
    async (world) => {
      world.isDoorOpen = !world.isDoorOpen;
      if (world.isDoorOpen) world.removed.clear();
      await world.press(await world.host(), { door: world.isDoorOpen ? "open" : "close" });
    },
  ],
  handOver: [1, async (world) => world.press(await world.host(), { host: world.pick(world.members).id })],
  resetPoints: [1, async (world) => world.press(await world.host(), { points: "reset" })],
  round: [
    4,
    async (world) => {
      const { round: after, endsAt } = world.room;
      const host = await world.host();
      if (endsAt !== null) return world.press(host, { round: "end", after });
      await world.press(host, { me: "race" });
      const length = world.pick([{}, {}, { rounds: 1, minutes: 1 }, { rounds: 2, minutes: 2 }]);
      await world.press(host, {
        ...BOARD,
        ...length,
        round: "start",
        after,
        play: world.pick(["race", "race", "together"]),
      });
      if (length.minutes && world.room.play === "race")
        expect(world.room.endsAt - world.room.startsAt).toBeLessThanOrEqual(length.minutes * 60_000);
      if (world.random(2)) server.advance(LIMITS.countdownMs);
      expect(world.room.round).toBe(after + 1);
    },
  ],
  nextBoard: [
    1,
    async (world) => {
      const page = world.pick(world.pages.filter((page) => !page.isSilent && page.attribute("#next-board", "action")));
      if (page) await world.press(page.client, {}, page.attribute("#next-board", "action"));
    },
  ],
  sitOut: [1, (world) => world.press(world.pick(world.members), { me: world.pick(["watch", "race"]) })],
  letFollow: [
    1,
    (world) => world.press(world.pick(world.members), { followable: world.pick(["on", "off"]) }, "/settings"),
  ],
  openCell: [8, (world) => play(world, ({ safe }) => [`open:${world.pick(safe)}`])],
  flag: [2, (world) => play(world, ({ mines }) => [`flag:${world.pick(mines)}`])],
  hitMine: [3, (world) => play(world, ({ mines }) => [`open:${world.pick(mines)}`])],
  clearBoard: [2, (world) => play(world, ({ safe }) => safe.map((cell) => `open:${cell}`))],
  wait: [6, (world) => server.advance(world.pick([1000, LIMITS.countdownMs, LIMITS.countdownMs, LIMITS.freezeMs]))],
  waitLong: [
    2,
    (world) => server.advance(world.pick([60_000, LIMITS.afterFirstFinishMs, LIMITS.idleGameMs, LIMITS.raceMs])),
  ],
  project: [
    2,
    async (world) => {
      world.projector.mayKnow.add(world.code);
      await world.open(world.projector, `${world.path}/screen`);
    },
  ],
  openRoom: [2, (world) => world.open(world.pick(world.members), world.path + world.pick(["", "/screen"]))],
  openGame: [
    4,
    async (world, id = [...world.games].at(-1)) => {
      const person = world.random(3) ? world.stranger : world.pick(world.people);
      person.mayKnow.add(id);
      if (id) await world.open(person, `/games/${id}`);
    },
  ],
  pry: [
    2,
    async (world, game = world.pick(world.racing)) => {
      const person = world.pick([...world.people, world.stranger]);
      if (!game || (game.playerId === person.id && game.status === "won")) return;
      person.mayKnow.add(game.publicId);
      const path = `/games/${game.publicId}`;
      for (const open of [path, `${path}/changes`, `${path}/share`, `${path}/next`, "/me"]) await person.get(open);
      const closed = ["replay", "review", "board.mbf", "replay.rawvf"].map((end) => `${path}/${end}`);
      for (const each of [...closed, `/?again=${game.publicId}`]) {
        expect((await person.get(each)).status, each).toBeGreaterThanOrEqual(400);
      }
    },
  ],
  silence: [
    3,
    (world, page = world.pick(world.pages)) => {
      for (const silent of world.pages.filter(({ isSilent }) => isSilent)) {
        silent.isSilent = false;
        silent.reconnect();
      }
      if (page) page.isSilent = true;
    },
  ],
  name: [1, async (world) => world.press(await world.host(), { title: world.pick(["Office", ""]) })],
  daily: [
    3,
    async (world, person = world.pick(world.members)) => {
      if (person.daily?.day === dayOf(server.now())) return;
      const day = dayOf(server.now());
      const { id } = await person.win(30_000 + world.random(9000), "/daily");
      const isHeld = world.random(3) === 0;
      const mark = server.sqlite.prepare("update scores set signals = 'unchecked' where game_id = ? returning id");
      if (isHeld)
        await holdUnchecked(server.deps, (await server.write(() => mark.get(server.stored(id).id))).id, "luck");
      person.daily = { day, ms: server.stored(id).elapsedMs, isHeld };
    },
  ],
  midnight: [1, () => server.advance(DAY_MS - (server.now() % DAY_MS))],
  restart: [1, () => server.restart()],
};

const DRAWS = Object.entries(ACTS).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** What tells of the last move or runs by itself in a browser, and so differs from a fresh load by design. */
const PASSING = "#said, #effect, audio, noscript, #stream, #silent, #halt p, #clock i, [hx-get][hidden]:not([id])";
const TIMED = / (data-(version|hundreds|seconds)|hx-trigger|hx-swap-oob)="[^"]*"| autofocus|(?<= data-tenths)="\d"/g;

/** A page's HTML, an element to a line. */
function outlineOf(root, selector = "main") {
  const copy = parseHtml(root.querySelector(selector).toString());
  for (const passing of copy.querySelectorAll(PASSING)) passing.remove();
  const progress = copy.querySelector("#progress");
  // Only the answer to a move has a ripple.
  for (const cell of copy.querySelectorAll("[data-far]")) cell.removeAttribute("data-far");
  progress?.set_content(progress.querySelector("input").toString());
  return copy
    .toString()
    .replace(TIMED, "")
    .replaceAll('=""', "")
    .replace(/ +>/g, ">")
    .replace(/ +/g, " ")
    .split(/(?=<[^/])/);
}

async function checkPages(world) {
  const heard = world.pages.filter(({ isSilent }) => !isSilent);
  for (const page of heard) {
    const agrees = async () => {
      await page.catchUp();
      const { answer } = await arrive(page.client, page.path);
      expect(Boolean(page.streamPath), page.path).toBe(Boolean(answer.attribute("#stream", "hx-sse:connect")));
      expect(outlineOf(page.root), page.path).toEqual(outlineOf(answer.root));
    };
    await vi.waitFor(agrees, { timeout: 20_000, interval: 20 });
  }
  // A page with no stream makes no claim to be live.
  for (const page of heard) if (!page.streamPath) world.pages.splice(world.pages.indexOf(page), 1)[0].close();
}

function checkMembers(world) {
  const stored = server.sqlite.prepare("select player_id from members where not is_removed").pluck().all();
  expect(new Set(stored)).toEqual(new Set([...world.members].map(({ id }) => id)));
  expect(world.room.invitation !== null).toBe(world.isDoorOpen);
}

async function checkTable(world) {
  const results = [...world.members]
    .map(({ daily }) => (daily?.day === dayOf(server.now()) ? daily : { ms: Infinity }))
    .map(({ ms, isHeld }) =>
      isHeld ? [1e9, "Cleared"] : [ms, ms < Infinity ? `${(ms / 1000).toFixed(3)} s` : "Not yet"],
    )
    .sort(([a], [b]) => Math.sign(a - b) || 0);
  const { html } = await world.pick(world.members).get(`${world.path}/table`);
  expect(rowsIn(html).map(([, , result]) => result)).toEqual(results.map(([, text]) => text));
}

/** Works each race's places and points out from its games, and holds every record to what it first was. */
function checkResults(world) {
  const { room } = world;
  const seen = world.progress.get(room.round) ?? new Map();
  world.progress.set(room.round, seen);
  for (const game of room.play === "race" ? gamesOfRound(server.deps.db, room) : []) {
    const ownMoves = game.version - (game.status === "lost" ? 2 : 1);
    const opened = game.cells.filter((state) => state < 9).length;
    if (ownMoves > 0) seen.set(game.playerId, opened * 1e9 - (game.status === "won" ? game.elapsedMs : 0));
  }
  const rows = server.sqlite.prepare("select * from results where rank is not null order by racer_id").all();
  if (room.play === "race" && room.endsAt === null && !world.records.has(room.round)) {
    const scores = [...seen.values()];
    const count = (holds) => scores.filter(holds).length;
    const expected = [...seen].map(([racer_id, own]) => ({
      racer_id,
      rank: 1 + count((score) => score > own),
      points: 1 + count((score) => score < own),
    }));
    const record = rows.filter(({ round }) => round === room.round);
    expect(record).toMatchObject(expected.sort((a, b) => a.racer_id - b.racer_id));
    world.records.set(room.round, record);
  }
  const oldestKept = server.sqlite.prepare("select min(id) from matches").pluck().get();
  const kept = [...world.records.values()].flat().filter(({ match_id }) => match_id >= oldestKept);
  expect(rows.toSorted((a, b) => a.round - b.round)).toEqual(kept);
}

function checkTotals(world) {
  const latest = server.sqlite.prepare("select max(id) from matches").pluck().get();
  const sums = new Map();
  for (const { match_id, racer_id, points } of [...world.records.values()].flat()) {
    if (match_id === latest) sums.set(racer_id, (sums.get(racer_id) ?? 0) + points);
  }
  const page = world.pages.find((page) => !page.isSilent && page.root.querySelector("#lead"));
  if (!page) return;
  const shown = page.root.querySelector("#members table")?.querySelectorAll("td.sorted") ?? [];
  expect(
    shown
      .map(({ text }) => +text)
      .filter(Boolean)
      .sort(),
  ).toEqual([...sums.values()].sort());
}

/** Rights only ever grow, so an event that was on its way when its reader left is no breach. */
function checkSecrets(world) {
  const { room, racing, code } = world;
  const hasStarted = server.deps.gameClock.read() >= room.startsAt;
  for (const member of world.members) member.mayKnow.add(code).add(room.invitation);
  for (const { publicId } of gamesOfRound(server.deps.db, room)) world.games.add(publicId);

  for (const person of new Set([
    ...world.people,
    world.stranger,
    world.projector,
    ...world.pages.map(({ client }) => client),
  ])) {
    const rivals = racing.filter(({ playerId }) => playerId !== person.id).map(({ publicId }) => publicId);
    const secrets = [code, room.invitation, ...rivals].filter((secret) => secret && !person.mayKnow.has(secret));
    const covered = hasStarted ? rivals : racing.map(({ publicId }) => publicId);
    for (const { html, path } of person.needsAudit.splice(0)) {
      for (const secret of secrets) expect(html.includes(secret), `${path} holds ${secret}`).toBe(false);
      const id = (/^\/games\/([\w-]+)/.exec(path) ?? /action="\/games\/([\w-]+)"/.exec(html))?.[1];
      const isRaceStream = path.includes(`${code}/events`) && path.includes("-race-");
      if (covered.includes(id) || isRaceStream) expect(html, path).not.toMatch(/data-state="(?!hidden)/);
      const status = server.stored(id ?? "")?.status;
      if (status && status !== "lost") expect(html, path).not.toMatch(/data-state="(mine|exploded|wrong-flag)/);
    }
  }
}

const seeds = Array.from({ length: lastSeed - firstSeed + 1 }, (_, index) => firstSeed + index);

test.each(seeds)(
  "every open page agrees with a fresh load, results stand, and nobody is sent a secret (seed %i)",
  { timeout: 180_000 },
  async (seed) => {
    withLimits(LIMITS, { heartbeatMs: 100, standingsMs: 10 });
    server.setTime("2026-03-04T10:00:00Z");
    const world = new World(seed);
    onTestFinished(() => {
      for (const page of world.pages) page.close();
    });
    const [founder, ...others] = world.people;
    world.code = (await founder.post("/rooms", { ...BOARD, play: "race" })).location.split("/")[2];
    for (const person of [founder, ...others.slice(1)]) await ACTS.join[1](world, person);

    const story = [];
    for (let step = 0; step < STEPS; step++) {
      const name = step === 0 ? "round" : world.pick(DRAWS);
      story.push(name);
      try {
        await ACTS[name][1](world);
        await world.settle();
        checkMembers(world);
        await checkTable(world);
        await checkPages(world);
        checkResults(world);
        checkTotals(world);
        checkSecrets(world);
      } catch (error) {
        error.message += `\nAfter: ${story.join(" ")}`;
        throw error;
      }
    }
    expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  },
);
