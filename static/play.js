// Turns gestures into moves, and sends them in order. The server decides what they do.

/** @typedef {HTMLButtonElement} Cell */
/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {(type: string, listener: (event: any) => unknown) => void} */
const on = (type, listener) => addEventListener(type, listener);
const cellAt = (/** @type {any} */ event) => event?.target.closest?.("[name=cell]");

const form = find("#game");
const cells = /** @type {Cell[]} */ ([...document.getElementsByName("cell")]);
const width = find("#r0")?.children.length;
const column = (/** @type {Cell} */ cell) => +cell.value % width;
const isOpen = (/** @type {Cell} */ cell) => Number(cell.dataset.state) >= 0;
const isLive = () => form?.querySelector("[data-status=ready],[data-status=playing]");
/** @type {Record<string, string>} */
const MARKS = { flag: "flag", question: "question", unmark: "hidden" };

// A move stays in the queue until it is answered. One request carries all that wait.
/** @type {{ action: string, cell: Cell, was?: string, at: number }[]} */
const queue = [];
const tab = Math.random().toString(36);
let [sending, answered] = [0, 0];

/** @type {(action: string, cell?: Cell) => void} */
function play(action, cell) {
  if (cell) queue.push({ action, cell, was: cell.dataset.state, at: Date.now() });
  press = undefined;
  draw();
  send();
}

function send() {
  if (sending || !queue[0]) return;
  sending = Math.min(queue.length, form.dataset.batch);
  form.dispatchEvent(new Event("send"));
}

on("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target !== form) return;
  const moves = queue.slice(0, sending).map(({ action, cell, at }) => `${action}:${cell.value}:${at}`);
  ctx.request.body.set("moves", moves.join(" "));
  ctx.request.body.set("tab", tab);
  ctx.request.body.set("from", answered);
});

on("htmx:finally:request", async ({ target, detail: { ctx } }) => {
  if (target !== form) return;
  const status = ctx.text ? ctx.response.status : 500;
  const retry = status >= 500 || status === 429;
  find("#offline").hidden = !retry;
  if (status < 400) find("#notice").textContent = "";
  const done = queue.splice(0, retry ? 0 : sending).reverse();
  answered += done.length;
  // Take back the marks of refused moves.
  if (status >= 400) for (const { cell, was } of done) if (!isOpen(cell)) cell.dataset.state = was;
  draw();
  if (retry) await new Promise((wake) => setTimeout(wake, 1000 * (+ctx.response?.headers.get("Retry-After") || 1)));
  sending = 0;
  queueMicrotask(send);
});

// Presses and marks show ahead of the answer.
/** @type {{ action: string, cell: Cell } | undefined} */
let press;

function draw() {
  for (const cell of document.querySelectorAll(".sunk")) cell.classList.remove("sunk");
  find("#face")?.classList.toggle("gasp", !!press && !MARKS[press.action]);
  if (!isLive()) return;
  for (const { action, cell } of queue) if (MARKS[action] && !isOpen(cell)) cell.dataset.state = MARKS[action];
  for (const { action, cell } of queue.concat(/** @type {any} */ (press) ?? [])) {
    for (const each of action === "chord" ? around(cell) : action === "open" ? [cell] : []) each.classList.add("sunk");
  }
}
on("htmx:after:swap", ({ target }) => target !== form && draw());

const around = (/** @type {Cell} */ cell) =>
  [-1, 0, 1]
    .filter((step) => column(cell) + step >= 0 && column(cell) + step < width)
    .flatMap((step) => [-width, 0, width].flatMap((row) => cells[+cell.value + row + step] ?? []));

const mark = (/** @type {Cell} */ { dataset: { state } }) =>
  state === "hidden" ? "flag" : state === "flag" ? form.dataset.afterFlag : "unmark";
const tap = (/** @type {Cell} */ cell, isLong = false) =>
  isOpen(cell) ? "chord" : find("[name=tool]").checked !== isLong ? "open" : mark(cell);

// Mouse. Each press arms one release, so the second release of a chord does nothing.
let armed = false;
let pointed = false;

function aim(/** @type {MouseEvent} */ event) {
  const cell = cellAt(event);
  const leftOrMiddle = event.buttons & 5;
  press = cell && leftOrMiddle ? { action: event.buttons > 1 ? "chord" : tap(cell), cell } : undefined;
  draw();
}

on("mousedown", (event) => {
  const cell = cellAt(event);
  armed = cell && isLive();
  if (!armed) return;
  if (event.button) event.preventDefault();
  if (event.buttons === 2) play(mark(cell), cell);
  aim(event);
});
on("mouseover", (event) => armed && aim(event));
on("mouseup", (event) => {
  const isChord = event.button === 1 || event.buttons & 3;
  const cell = isChord || !event.button ? cellAt(event) : undefined;
  if (armed) play(cell && !isChord ? tap(cell) : "chord", cell);
  armed = false;
  pointed = !event.button;
});
on("contextmenu", (event) => event.target.closest?.(".game") && event.preventDefault());

// Touch. Whatever ends a touch first decides it.
/** @type {PointerEvent | undefined} */
let finger;
let holdTimer = 0;

function lift(/** @type {"tap" | "hold" | "cancel"} */ how) {
  const cell = cellAt(finger);
  clearTimeout(holdTimer);
  finger = undefined;
  if (cell) play(tap(cell, how === "hold"), how === "cancel" ? undefined : cell);
}

on("pointerdown", (event) => {
  const cell = cellAt(event);
  lift("cancel");
  if (event.pointerType === "mouse" || !event.isPrimary || !cell || !isLive()) return;
  event.preventDefault();
  finger = event;
  pointed = true;
  holdTimer = setTimeout(lift, 400, "hold");
  press = { action: tap(cell), cell };
  draw();
});
on("pointermove", ({ x, y }) => finger && Math.hypot(x - finger.x, y - finger.y) > 10 && lift("cancel"));
on("pointercancel", () => lift("cancel"));
on("pointerup", () => lift("tap"));

on("click", (event) => {
  const { target } = event;
  const cell = cellAt(event);
  if (cell || target.name === "control") event.preventDefault();
  // With no pointer behind it, a click comes from a key or a screen reader.
  if (cell && !pointed && isLive()) play(tap(cell), cell);
  pointed = false;
  if (target.name === "control") play(target.value, cells[0]);
  if (!target.dataset.copied) return;
  target.previousSibling.select();
  if (document.execCommand("copy")) target.textContent = target.dataset.copied;
});

// Keyboard. The board is one tab stop.
on("keydown", (event) => {
  const cell = cellAt(event);
  pointed = false;
  if (event.key === "F2") find("#face")?.click();
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^f$/i.test(event.key) && !event.repeat && isLive()) play(mark(cell), cell);
  const [Home, End] = [-column(cell), width - 1 - column(cell)];
  /** @type {Record<string, number>} */
  const steps = { Home, End, ArrowLeft: Home && -1, ArrowRight: End && 1, ArrowUp: -width, ArrowDown: width };
  if (!(event.key in steps)) return;
  event.preventDefault();
  cells[+cell.value + steps[event.key]]?.focus();
});

let [tabStop] = cells;
for (const cell of cells.slice(1)) cell.tabIndex = -1;
on("focusin", (event) => {
  if (!cellAt(event)) return;
  tabStop.tabIndex = -1;
  tabStop = event.target;
  tabStop.tabIndex = 0;
});

// Steps the clock on from the server's time. Left to run, its animation would delay each answer by a frame.
setInterval(() => {
  const clock = find("[data-seconds]");
  if (!clock) return;
  clock.since ??= Date.now() - 100 * clock.dataset.tenths;
  clock.style.setProperty("--later", Math.floor((Date.now() - clock.since) / 1000));
}, 100);

on("pageshow", (event) => event.persisted && location.reload());
on("beforeunload", (event) => queue[0] && !find("#offline").hidden && event.preventDefault());
// Browsers hold music back until the first gesture.
addEventListener("pointerup", () => find("#music")?.play(), { once: true });
