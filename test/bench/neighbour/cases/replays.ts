import { LIMITS } from "../../../../src/rules/limits.ts";
import { costliestAvf } from "../../../support/replays/avf.ts";
import { costliestEvfFiles } from "../../../support/replays/evf.ts";
import { costliestMvf } from "../../../support/replays/mvf.ts";
import { costliestRmvFiles } from "../../../support/replays/rmv.ts";
import { FULLEST_HEX, padded } from "../stage.ts";
import { newCookie } from "../visitor.ts";

async function longReplay(stage) {
  const { id, moves } = await stage.finishedGame();
  return { id, moves };
}

const part = (field, content) => `--edge\r\nContent-Disposition: form-data; ${field}\r\n\r\n${content}\r\n`;

/** An upload that is built once, when it is first sent. */
function upload(parts) {
  let body = null;
  return () => {
    body ??= Buffer.from(`${parts()}--edge--\r\n`, "latin1");
    return { body, headers: { "content-type": "multipart/form-data; boundary=edge" } };
  };
}

const ROOM = LIMITS.fileBytes - 200;
const BOARD = "RawVF_Version: Rev6\nWidth: 3\nHeight: 3\nMines: 1\nBoard:\n*00\n000\n000\nEvents:\n";
const EMPTY_PART = part('name="a"', "");
const ESCAPED_TEXT = Buffer.from(`text=${"%22".repeat(ROOM / 3)}`);
const PADDED_TEXT = padded({ text: FULLEST_HEX });
/** Whether it is refused as no board or as too large, it has been weighed. */
const REFUSED = [400, 413];

/** The costliest file of each format, and one that is stored: the longest game, under a new cookie each time. */
const REPLAYS = {
  AVF: costliestAvf,
  MVF: costliestMvf,
  RMV: () => Object.values(costliestRmvFiles())[0],
  EVF: () => Object.values(costliestEvfFiles())[0],
  "the longest game": () =>
    `${BOARD}0.000 lc 2 2\n0.000 lr 2 2\n${"1.000 rc 1 1\n1.000 rr 1 1\n".repeat(LIMITS.movesPerGame - 2)}`,
};

function replayCase([about, build]) {
  const file = () => part('name="file"; filename="a"', Buffer.from(build()).toString("latin1"));
  const ask = upload(() => part('name="as"', "replay") + file());
  return {
    route: "POST /import",
    about: `as a replay, ${about}`,
    ask: () => ({ ...ask(), cookie: newCookie() }),
    atOnce: 2,
    expect: about === "the longest game" ? 303 : [303, ...REFUSED],
  };
}

export default [
  ...Object.entries(REPLAYS).map(replayCase),
  { route: "GET /games/:id/replay", given: longReplay, ask: ({ moves }) => ({ query: { step: moves } }) },
  { route: "GET /games/:id/board.mbf", given: longReplay },
  { route: "GET /games/:id/replay.rawvf", given: longReplay },
  { route: "GET /import" },
  { route: "POST /import", about: "the longest layout", ask: () => ({ body: PADDED_TEXT }) },
  {
    route: "POST /import",
    about: "the longest replay",
    ask: upload(() => part('name="file"; filename="a.rawvf"', BOARD.padEnd(ROOM, "0.000 mv (1 1)\n"))),
    atOnce: 2,
  },
  {
    route: "POST /import",
    about: "quotation marks as text",
    ask: upload(() => part('name="text"', '"'.repeat(ROOM))),
    atOnce: 2,
    expect: REFUSED,
  },
  {
    route: "POST /import",
    about: "the longest URL-encoded text",
    ask: () => ({ body: ESCAPED_TEXT }),
    atOnce: 2,
    expect: REFUSED,
  },
  {
    route: "POST /import",
    about: "the most parts",
    ask: upload(() => EMPTY_PART.repeat(ROOM / EMPTY_PART.length)),
    atOnce: 2,
    expect: REFUSED,
  },
];
