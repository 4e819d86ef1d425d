// Keeps a live page honest: it notices a silent stream, and keeps events and answers from undoing each other.

import { byId, form, isPlayable } from "./board.js";
import { enqueue, showSign } from "./queue.js";

/** The server writes at least every 6 seconds. */
const SILENCE_MS = 10_000;

let heardAt = Date.now();
let triedAt = Date.now();
/** It grows while nothing is heard, so that a large board gets through on a slow link. */
let patienceMs = SILENCE_MS;
/** @type {{ abortController: AbortController } | undefined} */
let connection;

const shownVersion = () => Number(form?.version.value ?? 0);
let lastVersion = shownVersion();

/** A new element starts a new stream, whose first event has every part of the page. */
function reconnect() {
  const stream = byId("stream");
  if (!stream?.hasAttribute("hx-sse:connect")) return;
  const fresh = stream.cloneNode();
  stream.dispatchEvent(new Event("htmx:abort"));
  stream.replaceWith(fresh);
  connection?.abortController.abort();
  window.htmx?.process(fresh);
  triedAt = Date.now();
}

addEventListener("htmx:sse:before:connection", ({ detail }) => (connection = detail.connection));

addEventListener("htmx:sse:before:message", (event) => {
  heardAt = triedAt = Date.now();
  patienceMs = SILENCE_MS;
  showSign("silent", false);
  // The answer to our own move may have overtaken this event.
  const [, upTo] = /^<!--up to (\d+)/.exec(event.detail.message.data) ?? [];
  if (shownVersion() > Number(upTo)) event.preventDefault();
});

// And an event may have overtaken an answer, which has now put some cells back.
addEventListener("htmx:after:swap", () => {
  if (shownVersion() < lastVersion) reconnect();
  lastVersion = shownVersion();
});

setInterval(() => {
  // A hidden page has no stream, and nor has one whose game is over.
  if (document.hidden || !byId("stream")?.hasAttribute("hx-sse:connect")) heardAt = triedAt = Date.now();
  if (Date.now() - heardAt > SILENCE_MS) showSign("silent", true);
  if (Date.now() - triedAt > patienceMs) {
    patienceMs = Math.min(patienceMs * 1.5, 3 * SILENCE_MS);
    reconnect();
  }
  // A racer's board is not in the stream, so moves from their other tab are fetched. A halt fetches its own end.
  if (isPlayable() && shownVersion() < Number(byId("own-place")?.dataset.version)) enqueue("refresh");
}, 500);
