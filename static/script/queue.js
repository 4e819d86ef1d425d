// Sends moves in order, one request at a time. A move stays in the queue until it is answered.

import { form, showAhead, takeBack } from "./board.js";

/** @type {Move[]} */
const queue = [];
/** @type {Press | undefined} */
let press;
// The tab's name and its count of answered moves let the server skip a move that is sent twice.
const tab = Math.random().toString(36);
let answered = 0;
let sending = 0;

/** @param {Press} [next] */
export function setPress(next) {
  press = next;
  showAhead(queue, press);
}

/** @type {(action: string, cell: Cell) => void} */
export function play(action, cell) {
  queue.push({ action, cell, was: cell.dataset.state, at: Date.now() });
  setPress();
  send();
}

function send() {
  if (!form || sending || !queue.length) return;
  sending = Math.min(queue.length, Number(form.dataset.batch));
  form.dispatchEvent(new Event("send"));
}

addEventListener("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target !== form) return;
  const moves = queue.slice(0, sending).map(({ action, cell, at }) => `${action}:${cell.value}:${at}`);
  ctx.request.body.set("moves", moves.join(" "));
  ctx.request.body.set("tab", tab);
  ctx.request.body.set("from", String(answered));
});

addEventListener("htmx:finally:request", async ({ target, detail: { ctx } }) => {
  if (target !== form) return;
  const response = ctx.status.startsWith("error") ? undefined : ctx.response;
  const mustRetry = !response || response.status >= 500 || response.status === 429;
  document.getElementById("offline")?.toggleAttribute("hidden", !mustRetry);
  if (mustRetry) {
    const seconds = Number(response?.headers.get("Retry-After")) || 1;
    await new Promise((wake) => setTimeout(wake, 1000 * seconds));
  } else {
    const done = queue.splice(0, sending);
    answered += done.length;
    if (response.status >= 400) takeBack(done);
    else document.getElementById("notice")?.replaceChildren();
    showAhead(queue, press);
  }
  sending = 0;
  // htmx takes the form's next request only after this event.
  queueMicrotask(send);
});

// Someone else's move may have redrawn a cell that has a move waiting.
addEventListener("htmx:after:swap", ({ target }) => target !== form && showAhead(queue, press));

addEventListener("beforeunload", (event) => {
  if (queue.length && !document.getElementById("offline")?.hidden) event.preventDefault();
});
