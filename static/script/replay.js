// What a replay's links cannot do alone: add up quick presses, and keep the place in the address.

import { byId } from "./board.js";

/** @type {Record<string, number>} */
const STRIDES = { previous: -1, next: 1 };

/** The request that was made last, until it is answered, and the step that it asks for. @type {[HtmxContext, number]?} */
let pending = null;

// Each link counts from the step on show, which lags.
addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { sourceElement: link, request } = ctx;
  const transport = byId("transport");
  if (!transport?.contains(link)) return;
  const url = new URL(request.action, location.href);
  const from = pending?.[1] ?? Number(transport.dataset.step);
  const isJump = link.id === "first" || link.id === "last";
  const wanted = isJump ? Number(url.searchParams.get("step")) : from + (STRIDES[link.id] ?? 0);
  pending = [ctx, Math.max(0, Math.min(wanted, Number(transport.dataset.steps)))];
  url.searchParams.set("step", String(pending[1]));
  request.action = url.pathname + url.search;
});

addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (pending?.[0] === ctx) pending = null;
});

/** Safari allows 100 changes of address in 30 s, and a replay may show 25 frames a second. */
const KEEP_EVERY_MS = 400;
let keptAt = 0;

function keepPlace() {
  const isPlaying = byId("next-frame")?.firstElementChild;
  if (isPlaying && Date.now() < keptAt + KEEP_EVERY_MS) return;
  keptAt = Date.now();
  const { step, speed } = byId("transport")?.dataset ?? {};
  history.replaceState(history.state, "", `?step=${step}&speed=${speed}`);
}

addEventListener("htmx:after:swap", keepPlace);
