import { LIMITS } from "../../../../src/rules/limits.ts";
import { token } from "../../../support/load.ts";
import { FULLEST_HEX, flagsOn, LARGEST, MIDDLE, movesForm, padded } from "../stage.ts";

const PADDED_TAP = padded({ cell: MIDDLE });

function firstMove(board) {
  return { htmx: true, form: { key: token(), ...board, ...movesForm([`open:${MIDDLE}`]) } };
}

export default [
  { route: "GET /", about: "the largest board", ask: () => ({ query: LARGEST }) },
  { route: "GET /", about: "the longest layout", ask: () => ({ query: { board: FULLEST_HEX } }) },
  { route: "POST /games", about: "the largest flood", ask: () => firstMove({ ...LARGEST, mines: 2 }), expect: 200 },
  { route: "POST /games", about: "the longest layout", ask: () => firstMove({ board: FULLEST_HEX }), expect: 200 },
  {
    route: "POST /games",
    about: "dense no-guess boards",
    ask: () => firstMove({ ...LARGEST, mines: 3500, mode: "no-guess" }),
    atOnce: 2 * LIMITS.solverQueue,
    expect: 200,
  },
  {
    route: "POST /games/:id",
    about: "full requests of flags",
    given: (stage) => stage.game(),
    ask: ({ mine }) => ({ htmx: true, form: movesForm(flagsOn(mine)) }),
    expect: 200,
  },
  {
    route: "POST /games/:id",
    about: "single moves on a long game",
    given: (stage) => stage.longGame(3000),
    ask: ({ mine }, turn) => ({ htmx: true, form: movesForm([flagsOn(mine)[turn % 2]]) }),
    expect: 200,
  },
  {
    route: "POST /games/:id",
    about: "an old page's taps on a long game",
    given: (stage) => stage.longGame(3000),
    ask: ({ mine, moves }) => ({ htmx: true, form: { cell: mine, tool: "flag", version: moves - 1 } }),
    expect: 200,
  },
  {
    route: "POST /games/:id",
    about: "the longest form",
    given: (stage) => stage.game(),
    ask: () => ({ body: PADDED_TAP }),
  },
  { route: "GET /games/:id", given: (stage) => stage.finishedGame(), ask: () => ({ cookie: undefined }) },
  {
    route: "GET /games/:id/changes",
    given: (stage) => stage.longGame(),
    ask: () => ({ htmx: true, query: { version: 0 } }),
  },
];
