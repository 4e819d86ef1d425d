import { setImmediate, setTimeout } from "node:timers/promises";
import { LiveUpdate } from "../../../views/play/update.tsx";
import { MOST_SWAPS } from "../../../views/ui/grid.tsx";
import { isOver } from "../../rules/cell.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { withHint } from "../../services/learn/hints.ts";
import { changeBetween, WHOLE_BOARD } from "../../services/play/change.ts";
import type { Change, SavedGameView } from "../../services/play/visible.ts";
import type { Subscription } from "../../services/sharing/watching.ts";
import type { Listener } from "./listener.ts";

/** After this many writes, requests get a turn. */
const WRITES_IN_A_ROW = 4;
/** The rest after a round, for each listener. With a crowd, quick moves then go out together. */
const REST_MS_EACH = 0.2;

/** One state of the game, on its way to the listeners. */
interface Round {
  readonly views: { readonly watcher: SavedGameView; readonly player: SavedGameView };
  readonly present: number[];
  /** Differs between two rounds if there is anything to tell. */
  readonly summary: string;
  readonly change: Change;
  readonly isMove: boolean;
  readonly isLast: boolean;
  /** What has been rendered so far, by kind of listener. */
  readonly messages: Map<string, Buffer>;
}

/**
 * The listeners of one game. A move only marks the channel as stale, so it costs the player nothing. The channel then
 * reads the game, renders what changed once for each kind of listener, and writes it out a little at a time.
 */
export class Channel {
  readonly listeners = new Set<Listener>();
  readonly #deps: Dependencies;
  readonly #read: Subscription["read"];
  readonly #onError: (error: unknown) => void;
  #touched = new Set<number>();
  /** What each listener that is not behind has been shown. */
  #shown: Round | undefined;
  /** The players' view at the last hint, which gains the hint when the solver has it. */
  #hinted: SavedGameView | undefined;
  #isStale = false;
  #isSending = false;

  constructor(deps: Dependencies, { read }: Subscription, onError: (error: unknown) => void) {
    this.#deps = deps;
    this.#read = read;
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
      await setTimeout(1);
      while (this.#isStale && this.listeners.size > 0) {
        this.#isStale = false;
        const game = this.#read();
        if (game) await this.#send(this.#roundOf(game));
        else this.#endAll();
        await setTimeout(REST_MS_EACH * this.listeners.size);
      }
    } catch (error) {
      // They reconnect by themselves, and are then sent the whole game.
      this.#onError(error);
      this.#endAll();
    }
    this.#isSending = false;
  }

  #endAll(): void {
    for (const listener of this.listeners) listener.end();
  }

  #roundOf(game: SavedGameView): Round {
    const before = this.#shown?.views;
    const player = this.#playersView(game);
    const present = game.group ? this.present : [];
    return {
      views: { watcher: game, player },
      present,
      summary: JSON.stringify([game.version, game.group, present, player.hint?.kind]),
      change: before ? changeBetween(before.watcher, game, this.#touched) : WHOLE_BOARD,
      isMove: game.version !== before?.watcher.version || player.hint !== before.player.hint,
      isLast: game.group ? game.group.hasMovedOn : isOver(game.status),
      messages: new Map(),
    };
  }

  /** A group's hint follows in a later round, so that nobody's moves wait for the solver. */
  #playersView(game: SavedGameView): SavedGameView {
    const view = { ...game, role: "player" } as const;
    if (!game.group || game.lastMove?.action !== "hint") return view;
    if (this.#hinted?.version === game.version) return { ...this.#hinted, ...view, notes: this.#hinted.notes };
    this.#hinted = view;
    // The move that asked for the hint has paid for it. If the answer is no longer kept, the groups share one turn.
    withHint<SavedGameView>(this.#deps, "groups", view).then((hinted) => {
      if (this.#hinted === view) this.#hinted = hinted;
      this.refresh();
    }, this.#onError);
    return view;
  }

  async #send(round: Round): Promise<void> {
    const hasChanged = round.summary !== this.#shown?.summary || this.#touched.size > 0;
    this.#touched = new Set();
    this.#shown = round;
    const isLarge = round.change.cells === "all" || round.change.cells.length > MOST_SWAPS;
    let writes = 0;
    for (const listener of [...this.listeners]) {
      if (!hasChanged && !listener.isBehind) continue;
      const isBoard = isLarge || listener.isBehind;
      if (listener.isBlocked || (isBoard && !listener.askForBoard())) {
        listener.isBehind = true;
        continue;
      }
      const message = await messageOf(round, listener);
      if (isBoard) {
        listener.sendBoard(message);
        // To the back of the line, so that the next ration goes to those who have waited.
        if (this.listeners.delete(listener)) this.listeners.add(listener);
      } else listener.send(message);
      listener.isBehind = false;
      if (round.isLast) listener.end();
      if (++writes % WRITES_IN_A_ROW === 0) await setImmediate();
    }
    round.messages.clear();
  }
}

async function messageOf(
  { views, present, change, isMove, isLast, messages }: Round,
  listener: Listener,
): Promise<Buffer> {
  const { viewer, seat, isBehind } = listener;
  const isPlayer = views.watcher.group?.members.some((member) => member.seat === seat && !member.hasLeft);
  const kind = `${viewer.t.site.languageTag} ${viewer.settings.sound} ${isPlayer} ${isBehind}`;
  const rendered = messages.get(kind);
  if (rendered) return rendered;

  const props = {
    viewer,
    game: isPlayer ? views.player : views.watcher,
    present,
    isLast,
    isQuiet: isBehind || !isMove,
  };
  const html = String(await (<LiveUpdate {...props} change={isBehind ? WHOLE_BOARD : change} />).toString());
  const message = Buffer.from(`data: ${html.replace(/[\r\n]/g, " ")}\n\n`);
  messages.set(kind, message);
  return message;
}
