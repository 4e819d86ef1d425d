// Every page and state that the contact sheet shows. A scene gives who looks, at which path, and what they press there.
import { DAY_MS } from "../../src/rules/calendar.ts";
import { neighbours } from "../../src/rules/grid.ts";
import { changeSite } from "../../src/services/admin/site.ts";
import { holdUnchecked } from "../../src/services/scores/holds.ts";
import { seededRandom } from "../support/boards.ts";
import { challengeFrom } from "../support/challenges.ts";
import { Client } from "../support/client.ts";
import { ownerOf } from "../support/owner.ts";
import { roomOf } from "../support/rooms.ts";

const LONG_NAMES = ["WWWWWWWWWWWWWWWWWWWWWWWW", "扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷"];
const NAMES = ["tilewise", LONG_NAMES[0], "corner 3", LONG_NAMES[1], "no flags", "ninety-nine", "fifty-fifty"];
const LEVEL_MS = { beginner: 9000, intermediate: 50_000, expert: 150_000 };
const boardOf = (level) => `/?level=${level}&mode=no-guess`;

async function named(server, name) {
  const client = new Client(server);
  await client.post("/name", { name });
  return client;
}

/** A game that has spread from its first corner over some `share` of the board, with the mines that it has met flagged. */
export async function partway(client, path, share = 0.5) {
  const tab = await client.begin(path);
  const size = client.server.stored(tab.id);
  const isNear = (cell) =>
    Math.hypot((cell % size.width) / size.width, cell / size.width / size.height / 1.6) < share * 1.2;
  const near = () => tab.safeMoves().filter((move) => isNear(Number(move.split(":")[1])));
  client.server.advance(47_000);
  while (near().length > 0) await tab.send(...near().slice(0, 200));
  if (tab.status !== "playing") return partway(client, path, share);
  const { cells } = tab;
  const isMet = (mine) => isNear(mine) && neighbours(size, mine).some((cell) => cells[cell] !== "hidden");
  await tab.send(
    "unmark:0",
    ...client.server
      .minesOf(tab.id)
      .filter(isMet)
      .map((mine) => `flag:${mine}`),
  );
  return tab;
}

/** A win at a person's pace, with a few long waits and a few flags. */
export async function pacedWin(client, path) {
  const [tab, random] = [await client.begin(path), seededRandom(2)];
  await tab.send(
    ...client.server
      .minesOf(tab.id)
      .slice(0, 3)
      .map((mine) => `flag:${mine}`),
  );
  while (tab.status === "playing") {
    client.server.advance(random(12) === 0 ? 1500 + random(4000) : 200 + random(400));
    await tab.send(tab.safeMoves()[0]);
  }
  return tab;
}

async function winDaily(client, pauses = false) {
  const tab = await client.open("/daily");
  await tab.send("open:0");
  if (pauses) await tab.send("pause:0", "resume:0");
  await tab.finish(83_412);
  return tab;
}

/** Fills a site with a few weeks of play, and gives its regular. */
export async function populate(server) {
  const random = seededRandom(1);
  const regular = await named(server, "A regular");
  for (let day = 0; day < 14; day++) {
    await regular.win(80_000 - day * 1500 + random(12_000), boardOf("intermediate"));
    if (day !== 3 && day !== 6) await winDaily(regular, day % 4 === 2);
    server.advance(DAY_MS);
  }
  for (const name of NAMES) {
    const player = await named(server, name);
    for (const [level, ms] of Object.entries(LEVEL_MS)) await player.win(ms / 2 + random(ms), boardOf(level));
    await winDaily(player);
  }
  for (const level of ["beginner", "expert"]) await regular.win(LEVEL_MS[level] * 2, boardOf(level));
  await (await partway(regular, boardOf("expert"))).lose();
  return regular;
}

const at = (path, press?) => (_, client) => ({ client, path, press });
const on = (tab, suffix = "", press?) => ({ client: tab.client, path: tab.path + suffix, press });
const pages = (paths) => Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, at(path)]));

const PAGES = pages({
  home: "/",
  daily: "/daily",
  "daily-table": "/daily/scores",
  calendar: "/daily/calendar",
  ladder: "/daily/week",
  friends: "/rooms",
  learn: "/learn",
  scores: "/scores",
  table: "/scores?level=expert&mode=no-guess",
  you: "/me",
  progress: "/me/progress?level=intermediate&mode=no-guess",
  history: "/me/games",
});

export const EMPTY_SITE = {
  ...PAGES,
  ...pages({
    expert: "/?level=expert",
    huge: "/?width=60&height=60&mines=500",
    settings: "/settings",
    help: "/help",
    lesson: "/learn/flags",
    drill: "/learn/drills",
    streak: "/learn/streak",
    import: "/import",
    privacy: "/privacy",
    "played-before": "/identity",
    error: "/?width=0&height=9&mines=10",
  }),
  custom: at("/", ["[popovertarget=custom-sheet]"]),
  "lesson-done": at("/learn/numbers?step=1", ["[data-state=hidden]"]),
  "first-win": async (_, client) => on(await client.win(14_620, boardOf("beginner"))),
};

async function lost(client, level, path = boardOf(level)) {
  const tab = await partway(client, path);
  await tab.lose();
  return tab;
}

/** Keeps the names in one room apart from those in the next. */
let rooms = 0;

async function room(server, play, afterMs?, count = 6) {
  const { path, clients } = await roomOf(server, count, { play, level: "intermediate" });
  for (const [index, client] of clients.entries()) {
    const tag = String.fromCharCode(0x4e00 + (rooms % 500));
    await client.post("/name", {
      name: index < NAMES.length ? NAMES[index].slice(0, 23) + tag : `pupil ${index}${tag}`,
    });
  }
  rooms++;
  if (afterMs) {
    await clients[0].post(path, { round: "start", rounds: 2 });
    server.advance(afterMs);
  }
  return { path, clients, client: clients[0] };
}

/** A named room, most of whose members have played. */
async function office(server) {
  const standing = await room(server, "race", 0, 5);
  await standing.client.post(standing.path, { title: "Office" });
  for (const [index, client] of standing.clients.slice(0, 3).entries()) {
    await winDaily(client, index === 2);
    await client.win(9000 + 1234 * index, boardOf("beginner"));
  }
  return standing;
}

/** Everyone makes some moves. The second racer finishes, and the last hits a mine. */
async function run(server, racing) {
  for (const [index, client] of racing.clients.entries()) {
    const tab = await client.open(racing.path);
    server.advance(18_000 / racing.clients.length);
    await tab.send(...tab.safeMoves().slice(0, index === 1 ? 200 : 5 + ((37 * index) % 110)));
    if (client === racing.clients.at(-1)) await tab.send(`open:${server.minesOf(tab.id)[0]}`);
  }
  return racing;
}

const race = async (server, count?) => run(server, await room(server, "race", 5000, count));

async function podium(server, count?) {
  const racing = await race(server, count);
  await racing.client.post(racing.path, { round: "end" });
  return racing;
}

/** The end of a match, in a room that has had another. */
async function final(server, count?) {
  const racing = await podium(server, count);
  await racing.client.post(racing.path, { round: "start", rounds: 1 });
  server.advance(5000);
  await (await run(server, racing)).client.post(racing.path, { round: "end" });
  return racing;
}

const projected = (scene) => async (server) => {
  const { client, path } = await scene(server);
  return { client, path: `${path}/screen` };
};

async function playingWith(server, settings) {
  const client = new Client(server);
  await client.post("/settings", settings);
  return on(await partway(client, boardOf("intermediate")));
}

function holdAs(server, tab, signals) {
  const mark = server.sqlite.prepare("update scores set signals = 'unchecked' where game_id = ? returning id");
  return holdUnchecked(server.deps, mark.get(server.stored(tab.id).id).id, signals);
}

const SHARE = "[popovertarget=share-sheet]";

export const FILLED_SITE = {
  ...PAGES,
  "learn-begun": async (server, client) => {
    server.sqlite.exec(
      `update players set settings = json_set(settings, '$.lessons', json('["numbers","flags","chords"]'))`,
    );
    await server.restart();
    return { client, path: "/learn" };
  },
  playing: async (_, client) => on(await partway(client, boardOf("expert"))),
  "game-under-way": async (_, client) => {
    await partway(client, boardOf("expert"));
    return { client, path: "/" };
  },
  "slip-on-the-face": async (_, client) => on(await partway(client, boardOf("intermediate")), "", ["#face"]),
  classic: (server) => playingWith(server, { skin: "classic" }),
  contrast: (server) => playingWith(server, { skin: "contrast" }),
  controls: (server) => playingWith(server, { dim: "on", quickFlags: "on", hideClock: "on" }),
  "no-flags": (server) => playingWith(server, { noFlags: "on" }),
  menu: async (_, client) => on(await partway(client, boardOf("beginner")), "", [".menu-key,.roomy-key"]),
  warning: async (_, client) => on(await partway(client, boardOf("beginner")), "", ["#hint-ask"]),
  hint: async (_, client) => {
    const tab = await partway(client, boardOf("expert"));
    await tab.send("hint:0");
    return on(tab);
  },
  paused: async (_, client) => {
    const tab = await partway(client, boardOf("intermediate"));
    await tab.send("pause:0");
    return on(tab);
  },
  win: async (_, client) => on(await client.win(48_270, boardOf("intermediate"))),
  "win-expert": async (_, client) => on(await client.win(363_400, boardOf("expert"))),
  details: async (_, client) => on(await client.win(9870, boardOf("beginner")), "", ["#details summary"]),
  share: async (_, client) => on(await client.win(12_345, boardOf("beginner")), "", [`.outcome ${SHARE}`]),
  loss: async (_, client) => on(await lost(client, "beginner")),
  "loss-expert": async (_, client) => on(await lost(client, "expert")),
  "loss-details": async (_, client) => on(await lost(client, "expert"), "", ["#details summary"]),
  "daily-win": async (_, client) => on(await winDaily(client)),
  "daily-loss": async (server) => on(await lost(await named(server, "Unlucky"), undefined, "/daily")),
  keep: async (server) => {
    const client = await named(server, "Three days");
    server.advance(-2 * DAY_MS);
    for (let day = 0; day < 2; day++) await winDaily(client).then(() => server.advance(DAY_MS));
    return on(await winDaily(client));
  },
  held: async (server) => {
    const tab = await new Client(server).win(3346, boardOf("beginner"));
    await holdAs(server, tab, "newcomer");
    return on(tab);
  },
  practice: async (_, client) => ({ client, path: `/?again=${(await client.win(30_000)).id}` }),
  review: async (_, client) => on(await lost(client, "expert"), "/review"),
  time: async (_, client) => on(await pacedWin(client, boardOf("intermediate")), "/review"),
  wait: async (_, client) => on(await pacedWin(client, boardOf("beginner")), "/review?wait=1"),
  damaged: async (_, client) => {
    const file = (await client.get(`${(await pacedWin(client, boardOf("beginner"))).path}/replay.rawvf`)).html;
    const { location } = await client.upload({ file: file.split("\n").slice(0, -12).join("\n"), as: "replay" });
    return { client, path: location };
  },
  replay: async (_, client) => on(await lost(client, "intermediate"), "/replay?step=30"),
  watching: async (server, client) => ({
    client,
    path: (await partway(await named(server, LONG_NAMES[0]), boardOf("intermediate"))).path,
  }),
  challenge: async (server, client) => {
    return { client, path: await challengeFrom(await named(server, LONG_NAMES[1]), 21_000) };
  },
  rival: async (server, client) => {
    const { id } = await (await named(server, "Ana")).win(18_900, boardOf("beginner"));
    const tab = await client.open(`/?rival=${id}`);
    await tab.send("open:0");
    server.advance(9000);
    return on(tab);
  },
  "challenge-result": async (server, client) => {
    const tab = await client.open(await challengeFrom(await named(server, "Mei"), 18_900));
    await tab.send("open:0");
    await tab.finish(22_767);
    return on(tab);
  },
  reply: async (_, client) => on(await client.win(17_000, `${boardOf("beginner")}&reply=on`)),
  standing: (server) => office(server),
  ...Object.fromEntries(
    ["today", "week", "bests"].map((of) => [
      `standing-${of}`,
      async (server) => {
        const { client, path } = await office(server);
        return { client, path: `${path}/table?of=${of}` };
      },
    ]),
  ),
  "friends-own": async (server) => {
    const { client, clients } = await office(server);
    await (await clients[1].begin(await challengeFrom(client, 18_900))).finish(17_200);
    await (await client.begin(await challengeFrom(clients[2], 25_000))).finish(21_000);
    await challengeFrom(client, 41_600);
    return { client, path: "/rooms" };
  },
  called: async (server) => {
    const { client, clients, path } = await race(server);
    const { id } = await clients[1].open(path);
    await client.post(path, { round: "end" });
    await client.post(path, { round: "start" });
    return { client: clients[1], path: `/games/${id}/review` };
  },
  player: async (_, client) => ({
    client,
    path: (await client.get("/scores")).attribute("tr:not([aria-current]) .player a", "href"),
  }),
  join: async (server, client) => ({ client, path: (await room(server, "race")).path }),
  lobby: (server) => room(server, "race"),
  countdown: (server) => room(server, "race", 1),
  race: (server) => race(server),
  podium: (server) => podium(server),
  final: (server) => final(server),
  together: (server) => room(server, "together", 1),
  "new-room": async (server) => {
    const client = new Client(server);
    return { client, path: (await client.post("/rooms", { play: "race" })).location };
  },
  ...Object.fromEntries(
    [3, 40].flatMap((count) => [
      [`projector-lobby-${count}`, projected((server) => room(server, "race", 0, count))],
      [`projector-race-${count}`, projected((server) => race(server, count))],
      [`projector-podium-${count}`, projected((server) => podium(server, count))],
    ]),
  ),
  "projector-final": projected(final),
  "projector-together": projected((server) => room(server, "together", 1)),
  ...Object.fromEntries(
    ["", "/scores", "/players", "/rooms", "/log", "/settings"].map((tab) => [
      `owner${tab.replace("/", "-")}`,
      async (server) => ({ client: await ownerOf(server), path: `/admin${tab}` }),
    ]),
  ),
  // Last, since the site keeps this look.
  branded: async (server) => {
    const welcome = "Welcome to the chess club's other game. A new board comes each midnight.";
    await changeSite(server.deps, { name: "The Tuesday Evening Minesweeper Society", welcome, accent: "#7a3ea1" });
    return { client: new Client(server), path: "/" };
  },
};
