import { writeMbfHex } from "../../../src/formats/mbf.ts";
import { allCells, hasMine, layoutOf } from "../../../src/rules/layout.ts";
import { LIMITS } from "../../../src/rules/limits.ts";
import { Client } from "../../support/client.ts";
import { boardReader, token, winningMoves } from "../../support/load.ts";
import { check } from "../measure.ts";
import { newCookie } from "./visitor.ts";

const { side, movesPerRequest, movesPerGame } = LIMITS;
export const LARGEST = { width: side, height: side, mines: (side * side) / 5 };
export const MIDDLE = (side * side + side) / 2;

/** The largest board with as many mines as it can have, which makes the longest hex. Only cell 0 is safe. */
export const FULLEST_HEX = writeMbfHex(layoutOf({ ...LARGEST, mines: side * side - 1 }, allCells(LARGEST).slice(1)));

/** The longest name, in the characters that cost most to count. */
const LONGEST_NAME = `e${"\u0301".repeat(LIMITS.nameCodePoints / LIMITS.nameLength - 1)}`.repeat(LIMITS.nameLength);

/** The fields that send some moves, such as "open:3", from a tab that the game has not heard from. */
export function movesForm(moves) {
  return { tab: token(), from: 0, moves: moves.map((move) => `${move}:0`).join(" ") };
}

/** A full request of flags set and cleared on one cell. */
export function flagsOn(cell) {
  return Array.from({ length: movesPerRequest }, (_, index) => `${index % 2 ? "unmark" : "flag"}:${cell}`);
}

/** Sets up what cases need, over HTTP, on a server whose rates are off. All that it returns can be sent as JSON. */
export class Stage {
  constructor(server) {
    this.server = server;
  }

  async request(cookie, path, form = undefined) {
    const client = Object.assign(new Client({ url: this.server.url }), { cookie });
    const answer = await (form ? client.post(path, form) : client.get(path));
    check(answer.status < 400, `Setting up, ${path} had status ${answer.status}: ${answer.html.slice(-500)}`);
    return answer;
  }

  async #play({ cookie, id }, moves) {
    for (let from = 0; from < moves.length; from += movesPerRequest) {
      await this.request(cookie, `/games/${id}`, movesForm(moves.slice(from, from + movesPerRequest)));
    }
  }

  /** A game on the largest board. With `moves`, it is nearly won and its log about that long. `mine` has no flag. */
  async game({ moves = 0, cookie = newCookie() } = {}) {
    const { location } = await this.request(cookie, "/games", { key: token(), ...LARGEST, cell: MIDDLE });
    const id = /games\/([\w-]+)/.exec(location)[1];
    const boards = boardReader(this.server.databasePath);
    const layout = boards.layoutOf(id);
    boards.close();
    const played = winningMoves(layout, MIDDLE).slice(0, moves > 0 ? -5 : 0);
    const touched = new Set(played.map(({ cell }) => cell));
    const mine = allCells(layout).find((cell) => hasMine(layout, cell) && !touched.has(cell));
    const game = { cookie, id, mine, moves: 1 + played.length };
    const opening = played.map(({ action, cell }) => `${action}:${cell}`);
    await this.#play(game, opening);
    for (; game.moves + movesPerRequest < moves; game.moves += movesPerRequest) await this.#play(game, flagsOn(mine));
    return game;
  }

  /** A game with nearly as many moves as a game may have. */
  longGame() {
    return this.game({ moves: movesPerGame - movesPerRequest });
  }

  async expertGame(cookie = newCookie()) {
    const { location } = await this.request(cookie, "/games", { key: token(), level: "expert", cell: 0 });
    return { cookie, path: location.split("#")[0] };
  }

  async lose(game) {
    await this.#play(game, [`open:${game.mine}`]);
    return game;
  }

  /** A full room, in a race on the largest board that a race may have. */
  async fullRace(cookie = newCookie()) {
    const [width, height, mines] = [Math.sqrt(LIMITS.raceCells), Math.sqrt(LIMITS.raceCells), LIMITS.raceCells / 5];
    const { location: path } = await this.request(cookie, "/rooms", { play: "race", width, height, mines });
    for (let count = 1; count < LIMITS.raceSize; count++) await this.request(newCookie(), path, { name: LONGEST_NAME });
    await this.request(cookie, path, { round: "start" });
    return { cookie, path };
  }
}
