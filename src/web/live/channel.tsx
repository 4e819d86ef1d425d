import { setImmediate, setTimeout } from "node:timers/promises";
import { LiveUpdate } from "../../../views/update.tsx";
import { isOver } from "../../rules/cell.ts";
import type { Context } from "../../services/context.ts";
import type { Change } from "../../services/visible.ts";
import { changeBetween, currentViews, type Views } from "../../services/watching.ts";
import { render } from "../send.ts";
import type { Listener } from "./listener.ts";

/** After this many writes, requests get a turn. */
const WRITES_IN_A_ROW = 4;
/** The rest after a round, for each listener. With a crowd, quick moves then go out together. */
const REST_MS_EACH = 0.2;

const EVERYTHING: Change = { cells: "all", created: false, statusChanged: false, marked: false, opened: [] };

/**
 * The listeners of one game. A move only marks the channel as stale, so it costs the player nothing. The channel then
 * reads the game, renders what changed once for each kind of listener, and writes it out a little at a time.
 */
export class Channel {
  readonly listeners = new Set<Listener>();
  readonly #context: Context;
  readonly #id: string;
  readonly #onError: (error: unknown) => void;
  #touched = new Set<number>();
  /** What each listener that is not behind has been shown. */
  #shown: { views: Views; summary: string } | undefined;
  #isStale = false;
  #isSending = false;

  constructor(context: Context, id: string, onError: (error: unknown) => void) {
    this.#context = context;
    this.#id = id;
    this.#onError = onError;
  }

  /** The seats whose players have the game open. */
  get present(): number[] {
    return [...new Set([...this.listeners].flatMap(({ seat }) => seat ?? []))].sort();
  }

  refresh(touched: Iterable<number> = []): void {
    for (const cell of touched) this.#touched.add(cell);
    this.#isStale = true;
    if (!this.#isSending) void this.#sendWhileStale();
  }

  async #sendWhileStale(): Promise<void> {
    this.#isSending = true;
    try {
      // The answer to the move goes out first.
      for (
        await setTimeout(1);
        this.#isStale && this.listeners.size > 0;
        await setTimeout(REST_MS_EACH * this.listeners.size)
      ) {
        this.#isStale = false;
        await this.#sendRound();
      }
    } catch (error) {
      // They reconnect by themselves, and are then sent the whole game.
      this.#onError(error);
      for (const listener of this.listeners) listener.end();
    }
    this.#isSending = false;
  }

  async #sendRound(): Promise<void> {
    const touched = this.#touched;
    this.#touched = new Set();
    const views = await currentViews(this.#context, this.#id);
    if (!views) return void this.listeners.forEach((listener) => void listener.end());
    const game = views.watcher;
    const present = game.group ? this.present : [];
    const summary = JSON.stringify([game.version, game.group, present]);
    const hasNews = summary !== this.#shown?.summary || touched.size > 0;
    const change = this.#shown ? changeBetween(this.#shown.views.watcher, game, touched) : EVERYTHING;
    const isMove = game.version !== this.#shown?.views.watcher.version;
    this.#shown = { views, summary };

    const isLast = game.group ? game.group.hasMovedOn : isOver(game.status);
    const messages = new Map<string, Buffer>();
    const messageFor = ({ viewer, seat, isBehind }: Listener): Buffer => {
      const role = game.group?.members.some((member) => member.seat === seat && !member.hasLeft) ? "player" : "watcher";
      const kind = `${viewer.t.site.languageTag} ${viewer.settings.sound} ${viewer.origin} ${role} ${isBehind}`;
      const create = (): Buffer => {
        const props = { viewer, game: views[role], present, isLast, isQuiet: isBehind || !isMove };
        const html = render(<LiveUpdate {...props} change={isBehind ? EVERYTHING : change} />);
        return Buffer.from(`data: ${html.replace(/[\r\n]/g, " ")}\n\n`);
      };
      const message = messages.get(kind) ?? create();
      messages.set(kind, message);
      return message;
    };

    let writes = 0;
    for (const listener of [...this.listeners]) {
      if (!hasNews && !listener.isBehind) continue;
      if (listener.isBlocked) {
        listener.isBehind = true;
        continue;
      }
      listener.send(messageFor(listener));
      listener.isBehind = false;
      if (isLast && !listener.isBlocked) listener.end();
      if (++writes % WRITES_IN_A_ROW === 0) await setImmediate();
    }
  }
}
