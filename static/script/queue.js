// Sends moves in order, one request at a time. Each stays in the queue until it is answered.

import { all, byId, cover, form, showAhead, takeBack } from "./board.js";

const PATIENCE_MS = 2000;
/** Moves that would wait longer are dropped, or they would be played blind. */
const LONGEST_WAIT_S = 60;

/** @type {Move[]} */
let queue = [];
/** @type {Meant | undefined} */
let press;
/** The game on show. Until its first answer, its moves go with its draft. @type {Game} */
let game = { draft: byId("draft") ? { key: form?.key.value } : undefined };
// With the tab's name and each move's number, the server skips a move that is sent twice.
const tab = Math.random().toString(36);
let made = 0;
/** The element whose request is out, the game that it is about, and its moves. @type {Sent | undefined} */
let sent;
let wantsRefresh = false;
let patience = 0;

/** @param {Meant} [next] */
export function setPress(next) {
  press = next;
  showAhead(
    queue.filter((move) => move.game === game),
    press,
  );
}

/** With a key in it, the address leads to the game that its draft began. @type {(url: string, key?: string) => void} */
function setAddress(url, key) {
  const address = new URL(url);
  if (key) address.searchParams.set("key", key);
  else address.searchParams.delete("key");
  history.replaceState(history.state, "", address);
}

/** @type {(action: string, cell: Cell) => void} */
export function play(action, cell) {
  if (game.draft) setAddress(location.href, game.draft.key);
  queue.push({ action, cell, game, was: cell.dataset.state, at: Date.now(), number: made++ });
  setPress(press);
  send();
}

/** A restart sends nothing. The face's link describes the next game, and the first click brings that with it. */
export function startOver() {
  const [{ href }, back] = /** @type {HTMLAnchorElement[]} */ ([byId("face"), ...all("#left-game a")]);
  const stage = byId("stage")?.dataset.stage;
  // Nobody has seen a game whose first move is still waiting here. Sending it would only hold up the next one.
  const isUnsent = game.draft && !game.wasSent;
  if (isUnsent) queue = queue.filter((move) => move.game !== game);
  // The face may have been a slip, so a game under way stays one press away.
  const isUnderWay = !isUnsent && (stage === "playing" || location.search.includes("key="));
  if (isUnderWay) back.href = location.href;
  if (isUnderWay || stage === "over") byId("left-game")?.toggleAttribute("hidden", !isUnderWay);
  const key = Array.from(crypto.getRandomValues(new Uint8Array(22)), (byte) => (byte % 32).toString(32)).join("");
  game = { draft: { ...Object.fromEntries(new URL(href).searchParams), key, version: "0" } };
  byId("refresh")?.removeAttribute("hx-get");
  setAddress(href);
  cover();
  setPress();
}

/** @param {Game} of */
const batchOf = (of) => queue.filter((move) => move.game === of).slice(0, Number(form?.dataset.batch));

/** Fills in a request's body, and gives its address. @type {(body: FormData, moves: Move[]) => string} */
function fill(body, moves) {
  const [
    {
      number,
      game: { draft },
    },
  ] = moves;
  const text = moves.map(({ action, cell, at }) => `${action}:${cell.value}:${at}`).join(" ");
  for (const [name, value] of Object.entries({ ...draft, moves: text, tab, from: number }))
    body.set(name, String(value));
  return draft ? "/games" : String(form?.getAttribute("action"));
}

/** @type {(id: string, isShown: boolean) => void} */
export function showSign(id, isShown) {
  const sign = byId(id);
  if (!sign || sign.hidden !== isShown) return;
  sign.hidden = !isShown;
  sign.textContent = sign.dataset.text ?? "";
}

function send() {
  const asker = byId("refresh");
  wantsRefresh &&= !!asker?.hasAttribute("hx-get");
  if (sent || !(queue[0] || wantsRefresh)) return;
  sent = queue[0] ? { by: form, game: queue[0].game, moves: batchOf(queue[0].game) } : { by: asker, game, moves: [] };
  sent.game.wasSent ||= sent.by === form;
  patience = setTimeout(showSign, PATIENCE_MS, "offline", true);
  sent.by?.dispatchEvent(new Event("send"));
}

addEventListener("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target === form && sent) ctx.request.action = fill(ctx.request.body, sent.moves);
});

// An answer about a game that has been left must not be drawn on the next one.
addEventListener("htmx:after:request", (event) => {
  const { sourceElement } = event.detail.ctx;
  if (sourceElement === sent?.by ? sent.game !== game : !sourceElement.isConnected) event.preventDefault();
});

addEventListener("htmx:finally:request", async ({ detail: { ctx } }) => {
  if (!sent || ctx.sourceElement !== sent.by) return;
  const response = ctx.status.startsWith("error") ? undefined : ctx.response;
  const seconds = Number(response?.headers.get("Retry-After")) || 1;
  const mustRetry = !response || ((response.status >= 500 || response.status === 429) && seconds < LONGEST_WAIT_S);
  clearTimeout(patience);
  showSign("offline", mustRetry);
  if (mustRetry) {
    await new Promise((wake) => setTimeout(wake, 1000 * seconds));
  } else {
    queue.splice(0, sent.moves.length);
    if (sent.by !== form) wantsRefresh = false;
    if (response.status < 400) byId("notice")?.replaceChildren();
    if (sent.game === game && sent.by === form) {
      if (response.status < 400) game.draft = undefined;
      else takeBack(sent.moves);
    }
    setPress(press);
  }
  sent = undefined;
  // htmx takes an element's next request only after this event.
  queueMicrotask(send);
});

// Someone else's move may have redrawn a cell that has a move waiting.
addEventListener("htmx:after:swap", ({ target }) => target !== sent?.by && setPress(press));

/** A page that is out of sight may be closed without warning, so its moves go now. */
function flush() {
  for (const each of new Set(queue.map((move) => move.game))) {
    const body = new FormData(form ?? undefined);
    navigator.sendBeacon(fill(body, batchOf(each)), body);
    each.wasSent = true;
    sessionStorage.flushed = true;
  }
}

/** Asks what has changed, once no move is waiting. */
export function refresh() {
  sessionStorage.removeItem("flushed");
  wantsRefresh = true;
  send();
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", () => (document.hidden ? flush() : refresh()));
// After a reload, this page may have been made before the last page's moves arrived.
addEventListener("load", () => {
  if (!sessionStorage.flushed) return;
  refresh();
  setTimeout(refresh, PATIENCE_MS);
});

addEventListener("beforeunload", (event) => {
  if (queue[0] && !byId("offline")?.hidden) event.preventDefault();
});
