// Steps the clock, and a rival's bar. Left to run, an animation would delay each answer by a frame.

import { all, byId } from "./board.js";

/** The server read its clock about halfway between a request and the start of its answer. */
const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let readAt = Date.now() - (load ? performance.now() - (load.requestStart + load.responseStart) / 2 : 0);

addEventListener("htmx:before:request", ({ detail: { ctx } }) => (ctx.sentAt = Date.now()));
addEventListener("htmx:after:request", ({ detail: { ctx } }) => (readAt = (ctx.sentAt + Date.now()) / 2));
addEventListener("htmx:sse:before:message", () => (readAt = Date.now()));

// It has been running by itself since the page was first drawn, and that time is counted below.
for (const clock of all("[data-seconds]"))
  for (const animation of clock.getAnimations({ subtree: true })) animation.currentTime = 0;

/** An answer that sets the clock clears its style. */
function tick() {
  for (const { style, dataset } of all("[data-seconds]")) {
    const start = Number(style.getPropertyValue("--start")) || readAt - 100 * Number(dataset.tenths);
    style.setProperty("--start", String(start));
    style.setProperty("--later", String(Math.floor((Date.now() - start) / 1000)));
    stepRival(1000 * (100 * Number(dataset.hundreds) + Number(dataset.seconds)) + Date.now() - start);
  }
}

/** The server lists the times at which the rival's bar gains each step. @param {number} ms */
function stepRival(ms) {
  const steps =
    byId("rival")
      ?.dataset.pace?.split(" ")
      .filter((due) => Number(due) <= ms).length ?? 0;
  if (steps <= Number(byId("bars")?.dataset.rival)) return;
  byId("bars")?.setAttribute("data-rival", String(steps));
  byId("rival-bar")?.setAttribute("value", String(steps));
}

tick();
addEventListener("htmx:after:swap", tick);
setInterval(tick, 100);
