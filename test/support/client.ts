import { difficultyOf } from "../../src/rules/figures.ts";

function unescaped(html) {
  const entities = { quot: '"', "#39": "'", lt: "<", gt: ">", amp: "&" };
  return html.replace(/&(quot|#39|lt|gt|amp);/g, (_, name) => entities[name]);
}

export function textOf(html) {
  return unescaped(html.replace(/<[^>]+>/g, " ").replace(/\s+/g, " "));
}

export function statesIn(html) {
  const found = html.matchAll(/<button name="cell" value="(\d+)" data-state="([^"]+)"/g);
  return new Map([...found].map(([, cell, state]) => [Number(cell), state]));
}

export function hiddenFieldsIn(html) {
  const found = html.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g);
  return Object.fromEntries([...found].map(([, name, value]) => [name, unescaped(value)]));
}

/** One person's browser, over real HTTP: it keeps its cookie and follows no redirect. */
export class Client {
  cookie = "";

  constructor(server, headers = {}) {
    this.server = server;
    this.headers = headers;
  }

  async request(path, options = {}) {
    // No pooling: fetch would otherwise send on a connection to a server that has since been restarted.
    const own = { cookie: this.cookie, origin: this.server.url, connection: "close" };
    const headers = { ...own, ...this.headers, ...options.headers };
    const response = await fetch(this.server.url + path, { redirect: "manual", ...options, headers });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    const bytes = Buffer.from(await response.arrayBuffer());
    const html = bytes.toString();
    const location = response.headers.get("location");
    return { status: response.status, headers: response.headers, location, bytes, html, text: textOf(html) };
  }

  get(path, headers = {}) {
    return this.request(path, { headers });
  }

  post(path, fields = {}, headers = {}) {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields), headers });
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
    const form = /<form[^>]* id="game" method="post" action="([^"]+)".*?<\/form>/s.exec(page.html);
    this.action = form?.[1];
    this.id = this.action?.split("/")[2];
    this.take({ ...page, html: form?.[0] ?? page.html });
    this.answer = page;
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
    for (const [cell, state] of statesIn(answer.html)) this.states.set(cell, state);
    const { back: _, ...fields } = hiddenFieldsIn(answer.html);
    Object.assign(this.fields, fields);
    this.status = /data-status="(\w+)"/.exec(answer.html)?.[1] ?? this.status;
    this.id = answer.headers.get("hx-replace-url")?.split("/")[2] ?? this.id;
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

  async finish(ms) {
    this.client.server.advance(ms);
    while (this.status === "playing") {
      const { status, text } = await this.send(...this.safeMoves().slice(0, 200));
      if (status !== 200) throw new Error(`${status}: ${text}`);
    }
    return this.answer;
  }

  lose() {
    return this.send(`open:${this.client.server.minesOf(this.id).find((mine) => this.states.get(mine) === "hidden")}`);
  }
}
