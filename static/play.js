// Turns gestures into moves and sends them in order. The server decides what they do.

/** @typedef {HTMLButtonElement} Cell */
/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {(type: string, listener: (event: any) => unknown) => void} */
const on = (type, listener) => addEventListener(type, listener);
/** @type {(event: any) => Cell} */
const cellAt = (event) => event.target.closest?.("[name=cell]");

const form = find("#game");
const cells = /** @type {Cell[]} */ ([...document.getElementsByName("cell")]);
const width = find("#r0")?.children.length;
const tab = Math.random().toString(36);
/** @type {Record<string, string>} */
const MARKS = { flag: "flag", question: "question", unmark: "hidden" };

// The queue: a move stays in it until it is answered.

/** @type {{ action: string, cell: Cell, was?: string, at: number }[]} */
const queue = [];
/** @type {{ action: string, cell?: Cell } | undefined} */
let press;
let sending = 0;
let answered = 0;

/** @type {(cell: Cell) => boolean} */
const isOpen = (cell) => Number(cell.dataset.state) >= 0;
const isLive = () => form && find("[data-status=ready],[data-status=playing]");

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

on("htmx:finally:request", ({ target, detail: { ctx } }) => {
  if (target !== form) return;
  const status = ctx.text ? ctx.response.status : 500;
  const retry = status > 499 || status === 429;
  find("#offline").hidden = !retry;
  if (status < 400) find("#notice").textContent = "";
  if (!retry) {
    answered += sending;
    for (const { cell, was } of queue.splice(0, sending).reverse()) if (status > 399) cell.dataset.state = was;
  }
  draw();
  const wait = retry ? Number(ctx.response?.headers.get("Retry-After")) || 1 : 0;
  setTimeout(() => {
    sending = 0;
    send();
  }, wait * 1000);
});

// Shows presses and marks ahead of the answer.
function draw() {
  for (const cell of document.querySelectorAll(".sunk")) cell.classList.remove("sunk");
  find("#face").classList.toggle("gasp", !!press?.cell && !MARKS[press.action]);
  for (const { action, cell } of isLive() ? [...queue, press ?? { action: "" }] : []) {
    if (!cell) continue;
    if (action === "open") cell.classList.add("sunk");
    if (action === "chord") for (const other of around(cell)) other.classList.add("sunk");
  }
  for (const { action, cell } of queue)
    if (MARKS[action] && isLive() && !isOpen(cell)) cell.dataset.state = MARKS[action];
}

/** @type {(cell: Cell) => Cell[]} */
const around = ({ value }) =>
  [-width, 0, width]
    .flatMap((row) =>
      [-1, 0, 1].filter((x) => ((+value % width) + x + 1) % (width + 1)).map((x) => cells[+value + row + x]),
    )
    .filter(Boolean);

// Gestures.

/** @type {(cell: Cell) => string} */
const mark = ({ dataset: { state } }) =>
  state === "hidden" ? "flag" : state === "flag" ? form.dataset.afterFlag : "unmark";
/** @type {(cell: Cell, isLong?: boolean) => string} */
const tap = (cell, isLong = false) =>
  isOpen(cell) ? "chord" : find("[name=tool]").checked !== isLong ? "open" : mark(cell);

let armed = false;
let pointed = false;
let holdTimer = 0;
/** @type {PointerEvent | undefined} */
let finger;

/** @type {(event: MouseEvent) => void} */
function aim(event) {
  const cell = cellAt(event);
  press = armed && cell && event.buttons & 5 ? { action: event.buttons > 1 ? "chord" : tap(cell), cell } : undefined;
  draw();
}

on("mousedown", (event) => {
  armed = isLive() && event.target.closest?.("#grid");
  if (!armed) return;
  if (event.button) event.preventDefault();
  if (event.buttons === 2 && cellAt(event)) play(mark(cellAt(event)), cellAt(event));
  aim(event);
});
on("mouseover", (event) => armed && aim(event));
on("mouseup", (event) => {
  const cell = cellAt(event);
  const isChord = event.button === 1 || event.buttons & 3;
  if (armed) play(isChord || !cell ? "chord" : tap(cell), isChord || !event.button ? cell : undefined);
  armed = false;
});
on("contextmenu", (event) => event.target.closest?.(".game") && event.preventDefault());

/** @type {(isLong?: boolean) => void} */
function lift(isLong) {
  const cell = finger && cellAt(finger);
  clearTimeout(holdTimer);
  finger = undefined;
  if (cell) play(tap(cell, isLong), isLong === undefined ? undefined : cell);
}

on("pointerdown", (event) => {
  pointed = !event.button;
  if (event.pointerType === "mouse") return;
  lift();
  const cell = cellAt(event);
  if (!cell || !event.isPrimary || !isLive()) return;
  event.preventDefault();
  finger = event;
  holdTimer = setTimeout(lift, 400, true);
  press = { action: tap(cell), cell };
  draw();
});
on("pointermove", ({ x, y }) => finger && Math.hypot(x - finger.x, y - finger.y) > 10 && lift());
on("pointercancel", () => lift());
on("pointerup", () => lift(false));

// A click with no pointer behind it comes from a key or a screen reader.
on("click", (event) => {
  const { target } = event;
  const cell = cellAt(event);
  if (cell || target.name === "control") event.preventDefault();
  if (cell && !pointed && isLive()) play(tap(cell), cell);
  if (target.name === "control") play(target.value, cells[0]);
  if (target.dataset.copied) {
    target.previousSibling.select();
    if (document.execCommand("copy")) target.textContent = target.dataset.copied;
  }
  pointed = false;
});

on("keydown", (event) => {
  const cell = cellAt(event);
  pointed = false;
  if (event.key === "F2") find("#face").click();
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^f$/i.test(event.key) && !event.repeat && isLive()) play(mark(cell), cell);
  const x = +cell.value % width;
  /** @type {Record<string, number>} */
  const steps = {
    ArrowLeft: x && -1,
    ArrowRight: +(x < width - 1),
    ArrowUp: -width,
    ArrowDown: width,
    Home: -x,
    End: width - 1 - x,
  };
  if (!(event.key in steps)) return;
  event.preventDefault();
  cells[+cell.value + steps[event.key]]?.focus();
});

// The board is one tab stop.
for (const cell of cells.slice(1)) cell.tabIndex = -1;
on("focusin", (event) => {
  if (!cellAt(event)) return;
  find("[name=cell]:not([tabindex='-1'])").tabIndex = -1;
  event.target.tabIndex = 0;
});

on("pageshow", (event) => event.persisted && location.reload());
