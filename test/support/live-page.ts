import { get } from "node:http";
import { parseHtml } from "./client.ts";

const HTMX = { "hx-request": "true" };

/** Follows redirects, and gives the last answer with its path. */
export async function arrive(client, path) {
  const answer = await client.get(path);
  return answer.location ? arrive(client, answer.location.split("#")[0]) : { path, answer };
}

let pages = 0;

/**
 * A page that takes in answers and events as htmx and static/script/live.js do. Events wait until `catchUp`, so an
 * answer can overtake them. `overhear` is given each event's HTML and the path of its stream.
 */
export class LivePage {
  /** While it is set, the stream stays open and nothing gets through. */
  isSilent = false;
  #name = `page${pages++}`;
  #sent = 0;
  #stream;
  #haltEndsAt = Infinity;

  constructor(client, overhear) {
    this.client = client;
    this.overhear = overhear;
  }

  async load(wanted) {
    const { path, answer } = await arrive(this.client, wanted);
    Object.assign(this, { path, root: parseHtml(answer.html), isSilent: false });
    this.#noteHalt(this.root);
    this.reconnect();
    return this;
  }

  attribute(selector, name) {
    return this.root.querySelector(selector)?.getAttribute(name);
  }

  get streamPath() {
    return this.attribute("#stream", "hx-sse:connect");
  }

  get gameId() {
    return this.attribute("#game", "action")?.split("/")[2];
  }

  get version() {
    return Number(this.attribute("#progress input", "value") ?? 0);
  }

  close() {
    this.#stream?.request.destroy();
    this.#stream = undefined;
  }

  /** The extension sends the last id after a break. The script, after a silence, starts with none. */
  reconnect(lastId = undefined) {
    this.close();
    const path = this.streamPath;
    if (!path) return;
    const { server, cookie, headers } = this.client;
    const request = get(server.url + path, {
      agent: false,
      headers: { cookie, ...headers, ...(lastId && { "last-event-id": lastId }) },
    });
    const stream = { request, lastId, events: [], hasEnded: false };
    let rest = "";
    request.on("error", () => {}).on("close", () => Object.assign(stream, { hasEnded: true }));
    request.on("response", (response) => {
      response.setEncoding("utf8").on("error", () => {});
      response.on("data", (chunk) => {
        const events = (rest + chunk).split("\n\n");
        rest = events.pop();
        for (const event of events) if (event.startsWith("data: ")) this.overhear(event, path);
        if (!this.isSilent) stream.events.push(...events);
      });
    });
    this.#stream = stream;
  }

  /** Takes in the events that have come, and makes the requests that the page would have made by now. */
  async catchUp() {
    const stream = this.#stream;
    for (const event of stream?.events.splice(0) ?? []) {
      if (event.startsWith("id: ")) stream.lastId = event.slice(4);
      const isOvertaken = this.version > stream.upTo;
      stream.upTo = Number(/^event: up-to\ndata: (\d+)/.exec(event)?.[1]);
      if (event.startsWith("data: ") && !isOvertaken) this.#swap(event.slice(6));
    }
    if (stream?.hasEnded && stream === this.#stream && !this.isSilent) this.reconnect(stream.lastId);

    // One at a time, since one of them may lead to another page.
    const nextLoader = () => this.root.querySelector("[hx-get][hx-trigger^=load]");
    for (let loader = nextLoader(); loader; loader = nextLoader()) {
      loader.removeAttribute("hx-trigger");
      const answer = await this.client.get(loader.getAttribute("hx-get"), HTMX);
      await this.take(answer);
      if (loader.getAttribute("hx-swap") !== "outerHTML") continue;
      for (const part of answer.root.querySelectorAll("[hx-swap-oob]")) part.remove();
      SWAPS.outerHTML(loader, answer.root);
    }
    if (this.client.server.now() >= this.#haltEndsAt) await this.#fetch(this.attribute("#halt", "hx-get"));
    if (this.gameId && this.version < Number(this.attribute("#own-place", "data-version"))) {
      const path = this.attribute("#refresh", "hx-get");
      await this.#fetch(`${path}${path.includes("?") ? "&" : "?"}version=${this.version}`);
    }
  }

  /** Posts moves such as "open:3". The answer is for `take`. */
  post(moves) {
    const hidden = this.root.querySelectorAll("#game [type=hidden]");
    const fields = Object.fromEntries(hidden.map(({ attributes }) => [attributes.name, attributes.value]));
    const batch = { tab: this.#name, from: this.#sent, moves: moves.map((move) => `${move}:0`).join(" ") };
    this.#sent += moves.length;
    return this.client.post(`/games/${this.gameId}`, { ...fields, ...batch }, HTMX);
  }

  async take({ status, headers, html }) {
    if (headers.has("hx-redirect")) await this.load(headers.get("hx-redirect"));
    else if (status === 200) this.#swap(html);
  }

  async #fetch(path) {
    await this.take(await this.client.get(path, HTMX));
  }

  #swap(html) {
    const [parts, versionBefore] = [parseHtml(html), this.version];
    this.#noteHalt(parts);
    for (const part of parts.querySelectorAll("[hx-swap-oob]")) {
      const [style, selector = `#${part.id}`] = part.getAttribute("hx-swap-oob").split(":");
      const target = this.root.querySelector(selector);
      if (target) SWAPS[style](target, part.removeAttribute("hx-swap-oob"));
    }
    if (this.version < versionBefore) this.reconnect();
  }

  #noteHalt(root) {
    const halt = root.querySelector("#halt");
    if (!halt && root !== this.root) return;
    const ms = /\d+/.exec(halt?.getAttribute("hx-trigger") ?? "")?.[0] ?? Infinity;
    this.#haltEndsAt = this.client.server.now() + Number(ms);
  }
}

const SWAPS = {
  outerHTML: (target, part) => {
    target.insertAdjacentHTML("afterend", part.toString());
    target.remove();
  },
  innerHTML: (target, part) => target.set_content(part.innerHTML),
  beforeend: (target, part) => target.insertAdjacentHTML("beforeend", part.innerHTML),
  outerMorph: (target, part) => {
    for (const kept of target.querySelectorAll("[hx-morph-skip]")) {
      part.querySelector(`#${kept.id}`)?.replaceWith(kept);
    }
    SWAPS.outerHTML(target, part);
  },
};
