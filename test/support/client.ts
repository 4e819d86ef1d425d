import { setImmediate } from "node:timers/promises";
import { parse } from "node-html-parser";
import { difficultyOf } from "../../src/rules/figures.ts";
import { carefulMoves } from "./hands.ts";

/** Attribute values and text come back unescaped. What is inside <noscript> is parsed too. */
export function parseHtml(html) {
  return parse(html, { blockTextElements: { script: true, style: true } });
}

function wordsOf(node) {
  return node.childNodes.length > 0 ? node.childNodes.map(wordsOf).join(" ") : node.text;
}

/** The text of some HTML, with a space wherever a tag was. */
export function textOf(html) {
  return ` ${wordsOf(parseHtml(html))} `.replace(/\s+/g, " ");
}

function statesOf(root) {
  const cells = root.querySelectorAll("button[name=cell]");
  return new Map(cells.map(({ attributes }) => [Number(attributes.value), attributes["data-state"]]));
}

export function statesIn(html) {
  return statesOf(parseHtml(html));
}

/** An answer, which is parsed only if a test looks into it. */
class Answer {
  constructor({ status, headers }, bytes) {
    Object.assign(this, { status, headers, bytes, html: bytes.toString(), location: headers.get("location") });
  }

  get text() {
    return textOf(this.html);
  }

  #root;

  get root() {
    this.#root ??= parseHtml(this.html);
    return this.#root;
  }

  /** An attribute of the first element that matches, or undefined if none does. */
  attribute(selector, name) {
    return this.root.querySelector(selector)?.getAttribute(name);
  }
}

/**
 * One person's browser: it keeps its cookie and follows no redirect. It calls the app with `app.request()`, and goes
 * through a socket only where that matters: to a server in another process, or to one that looks at addresses.
 */
export class Client {
  /** The player's cookie, or the owner's. */
  cookie = "";
  languageCookie = "";

  constructor(server, headers = {}) {
    this.server = server;
    this.headers = headers;
  }

  async request(path, options = {}) {
    // No pooling: fetch would otherwise send on a connection to a server that has since been restarted.
    const own = {
      cookie: [this.cookie, this.languageCookie].filter(Boolean).join("; "),
      origin: this.server.url,
      connection: "close",
    };
    const headers = { ...own, ...this.headers, ...options.headers };
    const send = this.server.needsSocket === false ? this.server.app.request : fetch;
    const response = await send(this.server.url + path, { redirect: "manual", ...options, headers });
    const cookies = response.headers.getSetCookie().map((line) => line.split(";")[0]);
    this.cookie = cookies.find((each) => !each.startsWith("lang=")) ?? this.cookie;
    this.languageCookie = cookies.find((each) => each.startsWith("lang=")) ?? this.languageCookie;
    const bytes = Buffer.from(await response.arrayBuffer());
    // The server may share our thread, and would charge what the test does next to this request's budget.
    await setImmediate();
    return new Answer(response, bytes);
  }

  get(path, headers = {}) {
    return this.request(path, { headers });
  }

  post(path, fields = {}, headers = {}) {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields), headers });
  }

  /** Posts a form, and gives the page that it leads to. */
  async postAndFollow(path, fields = {}) {
    return this.get((await this.post(path, fields)).location.split("#")[0]);
  }

  /** Loads a page and presses a button, which sends its form as the page filled it in, but for `changes`. */
  async press(path, selector, changes = {}) {
    const button = (await this.get(path)).root.querySelector(selector);
    const form = button.closest("form");
    const sent = [...form.querySelectorAll("input:not([type=radio]), [checked], [selected]"), button];
    const fields = sent.map((each) => [(each.closest("select") ?? each).attributes.name, each.attributes.value ?? ""]);
    const action = button.attributes.formaction ?? form.attributes.action;
    return this.post(action, { ...Object.fromEntries(fields.filter(([name]) => name)), ...changes });
  }

  upload(fields) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields))
      body.append(name, name === "file" ? new File([value], "any.name") : value);
    return this.request("/import", { method: "POST", body });
  }

  async open(path) {
    return new Tab(this, await this.get(path));
  }

  /** Begins a game whose board is hard enough to be ranked, and still going after its first click. */
  async begin(path = "/?level=beginner") {
    for (;;) {
      const tab = await this.open(path);
      await tab.send("open:0");
      const { layout, status } = this.server.stored(tab.id);
      const { bbbv } = difficultyOf(layout);
      if (status === "playing" && bbbv >= ({ 10: 5, 40: 30, 99: 100 }[layout.mines] ?? 0)) return tab;
    }
  }

  /** Wins a ranked game in `ms`, on a server whose clock is stopped. */
  async win(ms, path?) {
    const tab = await this.begin(path);
    await tab.finish(ms);
    await this.server.checkWins();
    return tab;
  }
}

let tabs = 0;

/** A page with a board. It sends moves as the script does, and takes in the answers as htmx does. */
export class Tab {
  name = `tab${tabs++}`;
  sent = 0;
  states = new Map();
  fields = {};

  constructor(client, page) {
    if (page.status !== 200) throw new Error(`${page.status}: ${page.text}`);
    this.client = client;
    this.take(page);
  }

  get path() {
    return `/games/${this.id}`;
  }

  get cells() {
    return [...this.states.values()];
  }

  take(answer) {
    this.answer = answer;
    if (answer.status !== 200) return answer;
    const { root } = answer;
    for (const [cell, state] of statesOf(root)) this.states.set(cell, state);
    if (root.querySelector("#draft[hx-swap-oob=delete]")) this.fields = {};
    for (const { attributes } of root.querySelectorAll("#game [type=hidden], #progress [type=hidden]")) {
      this.fields[attributes.name] = attributes.value;
    }
    this.action = answer.attribute("#game", "action") ?? this.action;
    this.id = this.action?.split("/")[2];
    this.status = answer.attribute("[data-status]", "data-status") ?? this.status;
    return answer;
  }

  /** Posts moves such as "open:3", and loses the answer. */
  post(...moves) {
    const timed = moves.map((move) => (move.split(":").length === 3 ? move : `${move}:0`)).join(" ");
    const fields = { ...this.fields, tab: this.name, from: this.sent, moves: timed };
    return this.client.post(this.action, fields, { "hx-request": "true" });
  }

  async send(...moves) {
    const answer = await this.post(...moves);
    this.sent += moves.length;
    return this.take(answer);
  }

  /** Submits the plain form. */
  submit(fields) {
    return this.client.post(this.action, { ...this.fields, tool: "open", ...fields });
  }

  safeMoves() {
    const mines = new Set(this.client.server.minesOf(this.id));
    return this.cells.flatMap((state, cell) => (state === "hidden" && !mines.has(cell) ? [`open:${cell}`] : []));
  }

  /** Wins in `ms` more, as a careful person would. */
  async finish(ms) {
    const { server } = this.client;
    const moves = carefulMoves(server.stored(this.id), ms);
    for (let spent = 0; this.status === "playing"; ) {
      const batch = moves.splice(0, 200);
      server.advance(batch.at(-1).ms - spent);
      spent = batch.at(-1).ms;
      const { status, text } = await this.send(...batch.map((move) => `open:${move.cell}:${move.ms}`));
      if (status !== 200) throw new Error(`${status}: ${text}`);
    }
    return this.answer;
  }

  lose() {
    return this.send(`open:${this.client.server.minesOf(this.id).find((mine) => this.states.get(mine) === "hidden")}`);
  }
}

/** The text of an answer's first element that matches. */
export const textIn = ({ root }, selector) => root.querySelector(selector)?.text.trim();
