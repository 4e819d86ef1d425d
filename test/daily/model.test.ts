// Draws weeks of play, moderation and changes of zone, and checks every player's pages against a naive count.
// DAILY_SEEDS=1-30 runs more than the usual few.

import { expect, test } from "vitest";
import { calendarOf } from "../../src/db/site.ts";
import { DAY_MS, shiftDay, weekOf } from "../../src/rules/calendar.ts";
import { actOnScores } from "../../src/services/admin/moderation.ts";
import { changeSite } from "../../src/services/admin/site.ts";
import { rebuildTables } from "../../src/services/admin/tables.ts";
import { holdUnchecked } from "../../src/services/scores/holds.ts";
import { seededRandom } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const [STEPS, HOUR] = [170, 3_600_000];
const ZONES = ["UTC", "America/Los_Angeles", "Asia/Shanghai", "Pacific/Kiritimati", "Pacific/Pago_Pago"];
const [firstSeed, lastSeed = firstSeed] = (process.env.DAILY_SEEDS ?? "1-2").split("-").map(Number);

const server = useServer({ RATE_LIMIT: "off" });
const seconds = (ms) => `${(ms / 1000).toFixed(3)} s`;
const clock = (ms) => `${Math.floor(ms / 60_000)}${new Date(ms).toISOString().slice(16, 23)}`;

// test/rules/calendar.test.ts holds the calendar itself to account.
const today = () => calendarOf(server.deps.db).dayAt(server.now());
const turnOf = (day) => calendarOf(server.deps.db).startOf(shiftDay(day, 1));
const isOpen = (day) => server.now() < turnOf(day) + HOUR;

class World {
  /** Each has the days that they cleared, their attempt at each day, and the badges that they have earned. */
  players = [0, 1, 2].map((index) =>
    Object.assign(new Client(server), {
      name: `Player ${"ABC"[index]}`,
      cleared: new Set(),
      attempts: new Map(),
      badges: new Set(),
      isMember: true,
    }),
  );
  /** Founds the room, and plays nothing. */
  host = new Client(server);
  /** Ranked wins, in order. */
  wins = [];

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  pick(items) {
    return items[this.random(items.length || 1)];
  }

  get shown() {
    return this.wins.filter(({ held, hidden }) => !held && !hidden);
  }

  async finish(player, tab, day, isRanked) {
    await tab.finish(40_000 + this.random(30_000));
    const { elapsedMs: ms, unranked } = server.stored(tab.id);
    const isInTime = !day || isOpen(day);
    expect(unranked === null).toBe(isRanked && isInTime);
    if (day && isInTime) player.cleared.add(day);
    // Screening holds the wins of someone who has several held already.
    const held = tab.answer.root.querySelector("#held") !== null;
    if (!unranked) this.wins.push({ player, day, ms, id: tab.id, held });
    const before = new Set(player.badges);
    if (server.stored(tab.id).kind !== "practice" || player.cleared.size > 0) player.badges.add("firstWin");
    if (server.stored(tab.id).kind === "daily") player.badges.add("intermediateWin");
    if (longestOf(player) >= 7) player.badges.add("weekStreak");
    expect(badgesIn(tab.answer)).toEqual([...player.badges].filter((badge) => !before.has(badge)).sort());
  }
}

/** Of the badges that this model can earn by design. */
function badgesIn({ root }) {
  const names = root.querySelectorAll("[data-badge]").map((each) => each.getAttribute("data-badge"));
  return names.filter((name) => ["firstWin", "intermediateWin", "weekStreak"].includes(name)).sort();
}

function runEnding({ cleared }, day) {
  return cleared.has(day) ? 1 + runEnding({ cleared }, shiftDay(day, -1)) : 0;
}

const longestOf = (player) => Math.max(0, ...[...player.cleared].map((day) => runEnding(player, day)));

function streakOf(player) {
  const yesterday = shiftDay(today(), -1);
  if (player.cleared.has(today())) return runEnding(player, today());
  const isPending = !player.cleared.has(yesterday) && isOpen(yesterday) && player.attempts.has(yesterday);
  return runEnding(player, isPending ? shiftDay(yesterday, -1) : yesterday);
}

async function playDaily(world, player) {
  const day = today();
  if (player.attempts.has(day)) {
    const attempt = player.attempts.get(day);
    return expect((await player.open("/daily")).id).toBe((attempt.rescue ?? attempt).id);
  }
  const tab = await player.open("/daily");
  await tab.send("open:0");
  player.attempts.set(day, tab);
  const way = world.pick(["win", "win", "win", "win", "pause", "lose", "leave"]);
  if (way === "pause") await tab.send("pause:0", "resume:0");
  if (way === "lose") await tab.lose();
  else if (way !== "leave") await world.finish(player, tab, day, way === "win");
}

/** Finishes an attempt that was left, or takes a lost one back, however late it is. */
async function comeBack(world, player) {
  const [day, tab] = [...player.attempts].findLast(([day]) => !player.cleared.has(day)) ?? [];
  if (!tab || !server.stored(tab.id) || tab.status === "won") return;
  if (tab.status === "playing") return world.finish(player, tab, day, true);
  const again = await player.open(`/?again=${tab.id}&move=${server.stored(tab.id).version}`);
  await again.send(tab.safeMoves()[0]);
  tab.rescue = again;
  await world.finish(player, again, day, false);
}

const moderate = (kind, change) => async (world) => {
  const win = world.pick(world.wins.slice(-6));
  if (!win) return;
  await actOnScores(server.deps, kind, [win.id]);
  Object.assign(win, change);
};

const everyone = (act) => async (world) => {
  for (const player of world.players) if (world.random(6) > 0) await act(world, player);
};

/** Each has its weight in the draw. */
const ACTS = {
  daily: [10, everyone(playDaily)],
  comeBack: [5, everyone(comeBack)],
  beginner: [
    3,
    async (world, player = world.pick(world.players)) => world.finish(player, await player.begin(), null, true),
  ],
  hours: [4, (world) => server.advance(world.random(8 * HOUR))],
  // To just before midnight, into the hour of grace, or just past it.
  midnight: [
    4,
    (world) =>
      server.advance(Math.max(0, turnOf(today()) - server.now() + world.pick([-10_000, 0, HOUR - 10_000, HOUR]))),
  ],
  zone: [1, (world) => changeSite(server.deps, { timeZone: world.pick(ZONES) })],
  hold: [
    2,
    async (world, win = world.pick(world.shown.slice(-4))) => {
      if (!win) return;
      const marked = server.sqlite.prepare("update scores set signals = 'unchecked' where game_id = ? returning id");
      const { id } = await server.write(() => marked.get(server.stored(win.id).id));
      await holdUnchecked(server.deps, id, "luck");
      win.held = true;
    },
  ],
  approve: [1, moderate("approve", { held: false })],
  hide: [1, moderate("hide", { hidden: true })],
  restore: [2, moderate("restore", { hidden: false })],
  leaveOrJoin: [
    2,
    async (world, player = world.pick(world.players)) => {
      player.isMember = !player.isMember;
      await player.post(world.room, player.isMember ? { name: player.name } : { me: "leave" });
    },
  ],
  visitor: [
    1,
    async (world) => {
      const guest = new Client(server);
      await guest.post(world.room, { name: "Guest" });
      await guest.win(35_000, "/daily");
      await guest.post("/me/delete", { confirm: "yes" });
      await server.prune();
    },
  ],
  rebuild: [1, () => rebuildTables(server.deps)],
  prune: [1, () => server.prune()],
};
const DRAWS = Object.entries(ACTS).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** Every player comes on this day, and has missed none before it. */
const FIRST_DAY = "2026-02-24";

async function checkCalendar(world, player, month) {
  const page = await player.get(`/daily/calendar?month=${month}`);
  for (const cell of page.root.querySelectorAll("[data-day]")) {
    const day = cell.getAttribute("data-day");
    const isUnderWay = player.attempts.get(day)?.status === "playing" && isOpen(day);
    const isOver = !isUnderWay && day >= FIRST_DAY && (day < today() || player.attempts.has(day));
    const isRanked = world.wins.some((win) => win.player === player && win.day === day && !win.hidden);
    const expected = isRanked ? "ranked" : player.cleared.has(day) ? "cleared" : isOver ? "missed" : undefined;
    expect(cell.getAttribute("data-result"), day).toBe(expected);
  }
  expect(Number(page.attribute("[data-streak]", "data-streak") ?? 0)).toBe(streakOf(player));
  if (longestOf(player) > streakOf(player)) expect(page.text).toContain(`Your longest is ${longestOf(player)}`);
}

function ladderOf(world, players, day) {
  return players
    .map((player) => world.shown.filter((win) => win.player === player && win.day && weekOf(win.day) === weekOf(day)))
    .filter((wins) => wins.length > 0)
    .map((wins) => ({ name: wins[0].player.name, wins: wins.length, ms: wins.reduce((sum, { ms }) => sum + ms, 0) }))
    .sort((a, b) => b.wins - a.wins || a.ms - b.ms)
    .map(({ name, wins, ms }, index) => [String(index + 1), name, String(wins), clock(ms)]);
}

async function checkLadder(world, day) {
  expect(rowsIn((await new Client(server).get(`/daily/week?of=${day}`)).html)).toEqual(
    ladderOf(world, world.players, day),
  );
}

async function checkRoom(world) {
  const [members, day] = [world.players.filter(({ isMember }) => isMember), today()];
  const table = (of) => world.host.get(`${world.room}/table?of=${of}`);
  const ranked = (isWanted) =>
    members
      .flatMap((player) => fastest(world.shown.filter((win) => win.player === player && isWanted(win))) ?? [])
      .sort((a, b) => a.ms - b.ms)
      .map(({ player, ms }, index) => [String(index + 1), player.name, seconds(ms)]);
  const winners = ranked((win) => win.day === day);
  const wordFor = ({ cleared, attempts }) =>
    cleared.has(day) ? "Cleared" : attempts.get(day)?.status === "lost" ? "Tried" : "Not yet";
  const rest = members
    .filter(({ name }) => !winners.some((row) => row[1] === name))
    .map((player) => ["", player.name, wordFor(player)]);
  const rows = rowsIn((await table("today")).html);
  expect(rows.slice(0, winners.length)).toEqual(winners);
  expect(rows.slice(winners.length).sort()).toEqual([["", "Host you", "Not yet"], ...rest].sort());

  const week = await table("week");
  expect(rowsIn(week.html)).toEqual(ladderOf(world, members, day));
  expect(/winner: (Player .)/.exec(week.text)?.[1]).toBe(ladderOf(world, members, shiftDay(day, -7))[0]?.[1]);
  expect(rowsIn((await table("bests")).html)).toEqual(ranked((win) => !win.day).map((row) => [...row, "Race"]));
}

const fastest = (wins) => wins.toSorted((a, b) => a.ms - b.ms)[0];

/** On their own pages a held win counts, and has no rank. A hidden one counts nowhere. */
async function checkBests(world, player) {
  const isBeginner = (win) => win.player === player && !win.day;
  const own = world.wins.filter((win) => isBeginner(win) && !win.hidden);
  const [best, row] = [fastest(own), fastest(world.shown.filter(isBeginner))];
  const rivals = world.players.filter((other) =>
    world.shown.some((win) => win.player === other && !win.day && win.ms < row?.ms),
  );
  const rank = best && best === row ? rivals.length + 1 : undefined;
  const me = await player.get("/me");
  const textOf = ({ root }, selector) => root.querySelector(selector)?.text.trim();
  expect(textOf(me, ".bests dd")).toBe(best && `${seconds(best.ms)}${rank ? ` Rank ${rank}` : ""}`);
  expect(badgesIn(me)).toEqual([...player.badges].sort());
  expect(textOf(await player.get("/?level=beginner"), "#welcome [href^='/scores']")).toBe(
    best && `${seconds(best.ms)} Your best${rank ? `, rank ${rank}` : ""}`,
  );
  const ranked = (await player.get("/me/games.csv")).html.split("\r\n").filter((line) => line.endsWith(",1,"));
  expect(ranked).toHaveLength(world.wins.filter((win) => win.player === player && !win.hidden).length);

  const last = world.wins.findLast(isBeginner);
  if (!last) return;
  const said = last.hidden
    ? "Not ranked"
    : last.held
      ? "Waiting"
      : last === best
        ? "Your best"
        : `${seconds(last.ms - best.ms)} off`;
  expect(textOf(await player.get(`/games/${last.id}`), ".comparison")).toMatch(new RegExp(`^${said}`));
  expect(
    (await player.get("/me/progress?level=beginner&mode=classic")).text.includes(
      best ? seconds(best.ms) : "ranked win",
    ),
  ).toBe(true);
}

const seeds = Array.from({ length: lastSeed - firstSeed + 1 }, (_, index) => firstSeed + index);

test.each(seeds)(
  "streaks, calendars, ladders, badges, bests and a room's table agree with a naive count (seed %i)",
  { timeout: 180_000 },
  async (seed) => {
    // The clocks change in America on the 8th.
    server.setTime(`${FIRST_DAY}T10:00:00Z`);
    const world = new World(seed);
    server.seed(-seed);
    world.room = (await world.host.post("/rooms")).location;
    await world.host.post(world.room, { name: "Host" });
    for (const player of world.players) await player.post(world.room, { name: player.name });
    const story = [];
    for (let step = 0; step < STEPS; step++) {
      story.push(world.pick(DRAWS));
      try {
        await ACTS[story.at(-1)][1](world);
        const player = world.pick(world.players);
        await checkCalendar(world, player, today().slice(0, 7));
        await checkLadder(world, today());
        await checkRoom(world);
        if (step % 3 === 0) await checkBests(world, player);
      } catch (error) {
        error.message += `\nAfter: ${story.join(" ")}`;
        throw error;
      }
    }
    expect(world.players[0].attempts.size).toBeGreaterThan(10);

    server.advance(800 * DAY_MS);
    for (const player of world.players) for (const day of player.attempts.keys()) player.attempts.delete(day);
    await server.prune();
    expect(server.count("games")).toBe(world.wins.length);
    for (const player of world.players) {
      for (const month of ["2026-02", "2026-03"]) await checkCalendar(world, player, month);
      await checkBests(world, player);
    }
    await checkLadder(world, "2026-03-04");
  },
);
