import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../src/rules/limits.ts";
import { token } from "../../support/load.ts";
import { costliestAvf } from "../../support/replays/avf.ts";
import { check } from "../measure.ts";
import { FULLEST_HEX, LARGEST, MIDDLE, movesForm } from "./stage.ts";

const LARGEST_PAGE = `/?${new URLSearchParams(LARGEST)}`;
const MULTIPART = { "content-type": "multipart/form-data; boundary=edge" };
const partHead = (field) => `--edge\r\nContent-Disposition: form-data; ${field}\r\n\r\n`;

/** A load that keeps `atOnce` requests under way. `ask` gives each, from the case's state and its number. */
function repeating(atOnce, method, ask) {
  return (visitor, state) => visitor.repeat(atOnce, (index) => visitor.send(method, ask(state, index)));
}

/** A load of `count` connections, which each send the same bytes and then wait. */
function holding(count, partsOf) {
  return async (visitor) => {
    const parts = partsOf(visitor);
    for (let opened = 1; opened <= count; opened++) {
      visitor.open(parts);
      if (opened % 100 === 0) await sleep(10);
    }
    await visitor.repeat(1, () => sleep(100));
  };
}

function firstMove(board) {
  return { path: "/games", htmx: true, form: { key: token(), ...board, ...movesForm([`open:${MIDDLE}`]) } };
}

/** Uploads of a body that is built once. */
function uploading(headers, build) {
  return (visitor) => {
    const body = build();
    return visitor.repeat(8, () => visitor.send("POST", { path: "/import", headers, body }));
  };
}

/** Opens nearly all the streams that an address may have, and then keeps posting. */
function heard(streamOf, options, ask) {
  return async (visitor, state) => {
    const listen = () => visitor.open([visitor.head("GET", streamOf(state))], options);
    await Promise.all(Array.from({ length: 0.8 * LIMITS.streamsPerAddress }, listen));
    check(visitor.answers[200] > 0, "No stream was opened");
    await repeating(1, "POST", ask)(visitor, state);
  };
}

/**
 * The costliest things that one address can do. `given` sets up a case's state beforehand, `load` sends its requests, and
 * `expect` lists the outcomes of which it must see one.
 */
export const CASES = [
  {
    name: "the longest link to a board, on 100 connections",
    load: repeating(100, "GET", () => ({ path: `/?board=${FULLEST_HEX}` })),
    expect: [200],
  },
  {
    name: "the largest flood, on 100 connections",
    load: repeating(100, "POST", () => firstMove({ ...LARGEST, mines: 2 })),
    expect: [200],
  },
  {
    name: "dense no-guess boards",
    load: repeating(200, "POST", () => firstMove({ ...LARGEST, mines: 3500, mode: "no-guess" })),
    expect: [200],
  },
  {
    name: "an old page's moves on expert, on 500 connections",
    given: async (stage) => ({ games: await Promise.all(Array.from({ length: 40 }, () => stage.expertGame())) }),
    load: repeating(500, "POST", ({ games }, index) => ({
      ...games[index % 40],
      htmx: true,
      form: { version: 0, ...movesForm(["chord:0"]) },
    })),
    expect: [200],
  },
  {
    name: "the review of the longest game",
    given: async (stage) => stage.lose(await stage.longGame()),
    load: repeating(100, "GET", ({ id }) => ({ path: `/games/${id}/review` })),
    expect: [200],
  },
  {
    name: "a race of 40 in the large view, with every stream read",
    given: (stage) => stage.fullRace(),
    load: heard(
      ({ path }) => ({ path: `${path}/events?page=screen&scene=1-race-false` }),
      { keepsReading: true },
      ({ path, cookie }, index) => ({ path, cookie, form: { me: index % 2 ? "race" : "watch" } }),
    ),
    expect: [303],
  },
  {
    name: "the largest board paused and resumed, with no stream read",
    given: (stage) => stage.game({ moves: 1 }),
    load: heard(
      ({ id }) => ({ path: `/games/${id}/events` }),
      { keepsReading: false },
      ({ id, cookie }, index) => ({ path: `/games/${id}`, cookie, form: { control: index % 2 ? "resume" : "pause" } }),
    ),
    expect: [303],
  },
  {
    name: "the costliest replay",
    load: uploading(MULTIPART, () =>
      Buffer.concat([
        Buffer.from(`${partHead('name="as"')}replay\r\n${partHead('name="file"; filename="a"')}`),
        costliestAvf(),
        Buffer.from("\r\n--edge--\r\n"),
      ]),
    ),
    expect: [303, 400, 413],
  },
  {
    name: "the longest URL-encoded upload",
    load: uploading({}, () => Buffer.from(`text=${"%22".repeat(LIMITS.fileBytes / 3)}`)),
    expect: [400],
  },
  {
    name: "80 uploads that withhold their last bytes",
    load: holding(80, (visitor) => [
      visitor.head("POST", { path: "/import", headers: { ...MULTIPART, "content-length": LIMITS.fileBytes } }),
      Buffer.from(partHead('name="file"; filename="a"').padEnd(LIMITS.fileBytes - 10)),
    ]),
    expect: ["held"],
  },
  {
    name: "the largest pages, pipelined on 100 connections and never read",
    load: holding(100, (visitor) => [
      visitor
        .head("GET", { path: LARGEST_PAGE, headers: { "accept-encoding": "identity" } })
        .repeat(LIMITS.pipelinedRequests),
    ]),
    expect: [200],
  },
  {
    name: "the music, whole and in part, pipelined on 2,000 connections and never read",
    load: holding(2000, (visitor) => [
      [{}, { range: "bytes=1-" }]
        .map((headers) => visitor.head("GET", { path: "/static/sound/music.wav", headers }))
        .join("")
        .repeat(LIMITS.pipelinedRequests / 2),
    ]),
    expect: [200],
  },
  {
    name: "2,000 requests for the music, never read",
    load: holding(2000, (visitor) => [visitor.head("GET", { path: "/static/sound/music.wav" })]),
    expect: [200],
  },
  {
    name: "3,000 unfinished request lines",
    load: holding(3000, () => [Buffer.from("GET /?".padEnd(LIMITS.headerBytes - 1000, "a"))]),
    expect: ["held"],
  },
];
