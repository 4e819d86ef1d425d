// Sends moves in order, one request at a time. Each stays in the queue until it is answered.

import { byId, form, showAhead, takeBack } from "./board.js";

const PATIENCE_MS = 2000;
/** Moves that would wait longer are dropped, or they would be played blind. */
const LONGEST_WAIT_S = 60;

/** @type {Queued[]} */
const queue = [];
/** @type {Press | undefined} */
let press;
// With the tab's name and its count of answered moves, the server skips a move that is sent twice.
const tab = Math.random().toString(36);
let answered = 0;
/** The element whose request is out. @type {Element | null} */
let sender = null;
/** @type {Move[]} */
let batch = [];
let patience = 0;

/** @param {Press} [next] */
export function setPress(next) {
  press = next;
  showAhead(queue, press);
}

/** @type {(action: string, cell: Cell) => void} */
export function play(action, cell) {
  enqueue({ action, cell, was: cell.dataset.state, at: Date.now() });
}

/** @param {Queued} item */
export function enqueue(item) {
  if (item !== queue.at(-1)) queue.push(item);
  setPress();
  send();
}

/** Moves behind a restart belong to the new game, so a batch ends at an errand. */
function nextBatch(items = queue) {
  const end = items.findIndex((item, index) => typeof item === "string" || index === Number(form?.dataset.batch));
  return /** @type {Move[]} */ (items.slice(0, end < 0 ? undefined : end));
}

/** @type {(body: FormData, moves: Move[]) => FormData} */
function withMoves(body, moves) {
  body.set("moves", moves.map(({ action, cell, at }) => `${action}:${cell.value}:${at}`).join(" "));
  body.set("tab", tab);
  body.set("from", String(answered));
  return body;
}

/** @type {(id: string, isShown: boolean) => void} */
export function showSign(id, isShown) {
  const sign = byId(id);
  if (!sign || sign.hidden !== isShown) return;
  sign.hidden = !isShown;
  sign.textContent = sign.dataset.text ?? "";
}

function send() {
  // A board that is not begun has nothing to refresh.
  if (!sender && queue[0] === "refresh" && !byId("refresh")?.hasAttribute("hx-get")) queue.shift();
  const [first] = queue;
  if (sender || !first) return;
  batch = nextBatch();
  sender = typeof first === "string" ? byId(first) : form;
  patience = setTimeout(showSign, PATIENCE_MS, "offline", true);
  sender?.dispatchEvent(new Event("send"));
}

addEventListener("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target === form) withMoves(ctx.request.body, batch);
});

addEventListener("htmx:finally:request", async ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== sender) return;
  const response = ctx.status.startsWith("error") ? undefined : ctx.response;
  const seconds = Number(response?.headers.get("Retry-After")) || 1;
  const mustRetry = !response || ((response.status >= 500 || response.status === 429) && seconds < LONGEST_WAIT_S);
  clearTimeout(patience);
  showSign("offline", mustRetry);
  if (mustRetry) {
    await new Promise((wake) => setTimeout(wake, 1000 * seconds));
  } else {
    queue.splice(0, batch.length || 1);
    answered += batch.length;
    if (response.status < 400) byId("notice")?.replaceChildren();
    // The board is covered already, so a refused restart is explained on a page of its own.
    else if (sender instanceof HTMLAnchorElement) return location.assign(sender.href);
    else takeBack(batch);
    showAhead(queue, press);
  }
  sender = null;
  // htmx takes an element's next request only after this event.
  queueMicrotask(send);
});

// Someone else's move may have redrawn a cell that has a move waiting.
addEventListener("htmx:after:swap", ({ target }) => target !== sender && showAhead(queue, press));

/** A page that is out of sight may be closed without warning, so its moves go now. */
function flush() {
  const moves = nextBatch(queue.filter((item) => item !== "refresh"));
  if (!form || !moves.length) return;
  navigator.sendBeacon(form.action, withMoves(new FormData(form), moves));
  sessionStorage.flushed = true;
}

function refresh() {
  sessionStorage.removeItem("flushed");
  enqueue("refresh");
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", () => (document.hidden ? flush() : refresh()));
// After a reload, this page may have been made before the last page's moves arrived.
addEventListener("load", () => sessionStorage.flushed && refresh());

addEventListener("beforeunload", (event) => {
  if (queue.some((item) => typeof item !== "string") && !byId("offline")?.hidden) event.preventDefault();
});
