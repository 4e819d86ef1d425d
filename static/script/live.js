// Keeps a live page honest: it notices a silent stream, polls if need be, and keeps events and answers from undoing each other.

import { byId, closest, form, isPlayable } from "./board.js";
import { refresh, showSign } from "./queue.js";

/** The server writes at least every 6 seconds, and every second to a page that waits for a race. */
const SILENCE_MS = 10_000;
const QUIET_MS = byId("stream")?.getAttribute("hx-sse:connect")?.includes("waits=on") ? 2200 : SILENCE_MS;
/** It sends a heartbeat at once on a new stream. If nothing comes, a proxy may be holding it back. */
const FIRST_MESSAGE_MS = 2500;
/** For this long, the tab's next pages poll from the start. */
const POLLING_MS = 600_000;
const [FIRST_DUE_MS, RETRY_MS] = [1500, 300];

let heardAt = Date.now();
let triedAt = heardAt;
let hasDelivered = false;
let submittedAt = 0;
/** It grows while nothing is heard, so that a large board gets through on a slow link. */
let patienceMs = FIRST_MESSAGE_MS;
/** @type {{ abortController: AbortController } | undefined} */
let connection;

const shownVersion = () => Number(form?.version.value ?? 0);
let lastVersion = shownVersion();

/** The server ends such a stream after one message, which any proxy passes on, and the extension then asks again. */
function poll() {
  const url = byId("stream")?.getAttribute("hx-sse:connect");
  if (url && !url.endsWith("&poll=on")) byId("stream")?.setAttribute("hx-sse:connect", `${url}&poll=on`);
}

if (Date.now() < Number(sessionStorage.pollsUntil)) poll();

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

// The stream may tell of a form's effect before its answer comes, and would then send the page somewhere else.
addEventListener("submit", ({ defaultPrevented }) => {
  if (!defaultPrevented) submittedAt = Date.now();
});

/** A named event tells of the one after it, which holds the HTML. */
let ignoresNext = () => false;

addEventListener("htmx:sse:before:message", (event) => {
  heardAt = triedAt = Date.now();
  patienceMs = QUIET_MS;
  hasDelivered = true;
  showSign("silent", false);
  if (ignoresNext()) event.preventDefault();
  const { event: name, data } = event.detail.message;
  // The answer to our own move may overtake a board.
  if (name === "up-to") ignoresNext = () => shownVersion() > Number(data);
  else if (name === "leaving") ignoresNext = () => Date.now() - submittedAt < SILENCE_MS;
  else ignoresNext = () => false;
});

// And an event may have overtaken an answer, which has now put some cells back.
addEventListener("htmx:after:swap", () => {
  if (shownVersion() < lastVersion) reconnect();
  lastVersion = shownVersion();
});

// A change of network leaves the old stream open and dead.
addEventListener("online", reconnect);

// A request that is due at a known moment, such as the end of a freeze, is made again and again until it gets through.
// One that hangs is given up soon, and each later one has longer, so that a slow link gets through too.
let dueTimeoutMs = FIRST_DUE_MS;
addEventListener("htmx:config:request", (event) => {
  if (closest(event, "[data-due]")) event.detail.ctx.request.timeout = dueTimeoutMs;
});
addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.sourceElement.matches("[data-due]")) return;
  const hasFailed = ctx.status.startsWith("error") || !ctx.response || ctx.response.status >= 429;
  showSign("offline", hasFailed);
  if (!hasFailed) dueTimeoutMs = FIRST_DUE_MS;
  else if (ctx.request.signal.aborted) dueTimeoutMs += FIRST_DUE_MS;
  const retryMs = 1000 * Number(ctx.response?.headers.get("Retry-After")) || RETRY_MS;
  if (hasFailed) setTimeout(() => ctx.sourceElement.dispatchEvent(new Event("again")), retryMs);
});

setInterval(() => {
  // A hidden page has no stream, and nor has one whose game is over.
  if (document.hidden || !byId("stream")?.hasAttribute("hx-sse:connect")) heardAt = triedAt = Date.now();
  if (Date.now() - heardAt > SILENCE_MS) showSign("silent", true);
  if (Date.now() - triedAt > patienceMs) {
    patienceMs = Math.min(patienceMs + QUIET_MS / 2, 3 * SILENCE_MS);
    // A stream that has delivered before is more likely to have met an outage than a proxy that holds it back.
    if (!hasDelivered) sessionStorage.pollsUntil = Date.now() + POLLING_MS;
    if (!hasDelivered || Date.now() - heardAt > 2 * SILENCE_MS) poll();
    reconnect();
  }
  // A racer's board is not in the stream, so moves from their other tab are fetched. A halt fetches its own end.
  if (isPlayable() && shownVersion() < Number(byId("own-place")?.dataset.version)) refresh();
}, 500);

// Nobody touches a lobby or a projector, and its screen must not sleep. The browser lets go whenever the page is hidden.
function keepAwake() {
  if (!document.hidden && byId("stream")?.hasAttribute("data-keeps-awake"))
    navigator.wakeLock?.request("screen").catch(() => {});
}
keepAwake();
for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, keepAwake);
