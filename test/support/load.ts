import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import Sqlite from "better-sqlite3";
import { FLAG, HIDDEN, isOpen } from "../../src/rules/cell.ts";
import { neighbours } from "../../src/rules/grid.ts";
import { hasMine } from "../../src/rules/layout.ts";
import { applyMove, chordTargets, newMinefield } from "../../src/rules/minefield.ts";
import { LEVELS } from "../../src/rules/size.ts";

export const token = () => randomBytes(16).toString("base64url");

/** A keep-alive connection to a server on this machine. Much cheaper than fetch, so the server is what gets measured. */
export class Connection {
  #received = "";

  /** `address` is sent as X-Forwarded-For. */
  constructor(url, { encoding = "gzip, deflate", address = "192.0.2.1" } = {}) {
    const { port, host } = new URL(url);
    this.head = `Host: ${host}\r\nOrigin: ${url}\r\nCookie: player=${token()}\r\nX-Forwarded-For: ${address}\r\nHX-Request: true\r\nAccept-Language: en-GB,en;q=0.9\r\nAccept-Encoding: ${encoding}\r\nContent-Type: application/x-www-form-urlencoded`;
    this.socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
    this.socket.on("data", (chunk) => this.#take(chunk));
    this.socket.on("error", () => {}).on("close", () => this.waiting?.reject(new Error("The connection closed")));
  }

  #take(chunk) {
    this.#received += chunk;
    const end = this.#received.indexOf("\r\n\r\n");
    if (end < 0) return;
    const head = this.#received.slice(0, end);
    const length = /content-length: (\d+)/i.exec(head)?.[1];
    if (length ? this.#received.length < end + 4 + Number(length) : !this.#received.endsWith("0\r\n\r\n")) return;
    this.waiting.resolve({ status: Number(head.slice(9, 12)), head, body: this.#received.slice(end + 4) });
    this.#received = "";
  }

  get(path) {
    return this.#send(`GET ${path} HTTP/1.1\r\n${this.head}\r\n\r\n`);
  }

  post(path, body) {
    return this.#send(`POST ${path} HTTP/1.1\r\n${this.head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  }

  #send(request) {
    return new Promise((resolve, reject) => {
      if (this.socket.destroyed) return reject(new Error("The connection closed"));
      this.waiting = { resolve, reject };
      this.socket.write(request);
    });
  }

  close() {
    this.socket.destroy();
  }
}

/** The flags, chords and opens that win a board after its first click. */
export function winningMoves(layout, first) {
  const minefield = newMinefield(layout, layout);
  const moves = [];
  const play = (action, cell) => {
    if (minefield.status !== "playing") return;
    applyMove(minefield, { action, cell });
    moves.push({ action, cell });
  };
  applyMove(minefield, { action: "open", cell: first });
  for (const cell of minefield.cells.keys()) {
    if (minefield.cells[cell] === HIDDEN && !hasMine(layout, cell)) play("open", cell);
    if (!isOpen(minefield.cells[cell])) continue;
    const around = neighbours(layout, cell);
    if (around.filter((other) => minefield.cells[other] === HIDDEN && !hasMine(layout, other)).length < 2) continue;
    for (const other of around) if (hasMine(layout, other) && minefield.cells[other] !== FLAG) play("flag", other);
    if (chordTargets(layout, minefield.cells, cell).length > 0) play("chord", cell);
  }
  return moves;
}

/** Reads boards from the server's file, which is how simulated players come to win. */
export function boardReader(databasePath) {
  const db = new Sqlite(databasePath, { readonly: true });
  const select = "select b.*, g.clock_zero from games g join boards b on b.id = g.board_id where g.public_id = ?";
  return { layoutOf: (id) => db.prepare(select).get(id), close: () => db.close() };
}

/** The id in the answer to a game's first move. */
export function gameIdIn({ status, head }) {
  if (status !== 200) throw new Error(`A first move had status ${status}`);
  return /hx-replace-url: \/games\/([\w-]+)/i.exec(head)[1];
}

/**
 * Plays whole games, a move a request, while `beforeMove` resolves to true.
 * `onAnswer` gets each answer's status and time, the game's id, and how many moves it has had.
 * `beforeGame` is given the connection, to send whatever comes between games.
 */
export async function playGames(url, boards, options) {
  const { level = "expert", beforeGame, beforeMove, onAnswer } = options;
  const connection = new Connection(url, options);
  const middle = Math.floor(LEVELS[level].height / 2) * LEVELS[level].width + 4;
  try {
    for (;;) {
      await beforeGame?.(connection);
      const [draft, tab] = [`key=${token()}&level=${level}&mode=classic&`, token()];
      const moves = [{ action: "open", cell: middle }];
      let id = "";
      for (const [version, { action, cell }] of moves.entries()) {
        if (!(await beforeMove())) return;
        const sent = performance.now();
        const form = `tool=open&tab=${tab}&version=${version}&from=${version}&moves=${action}%3A${cell}%3A${Date.now()}`;
        const answer = await (id ? connection.post(`/games/${id}`, form) : connection.post("/games", draft + form));
        const { status, body } = answer;
        const ms = performance.now() - sent;
        if (status === 200 && version === 0) {
          id = gameIdIn(answer);
          moves.push(...winningMoves(boards.layoutOf(id), middle));
        }
        onAnswer({ status, body, ms, id, version: version + 1, won: version === moves.length - 1 });
        if (status !== 200) break;
      }
    }
  } finally {
    connection.close();
  }
}

/** What a server's file holds, to check against what the load counted. */
export function storedCounts(databasePath) {
  const db = new Sqlite(databasePath, { readonly: true });
  const counts = db
    .prepare(
      `select sum(length(log)) / 8 as moves, sum(status = 'won') as wins, (select count(*) from scores) as scores from games`,
    )
    .get();
  db.close();
  return counts;
}
