import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { Backlog } from "./backlog.ts";
import { Channel } from "./channel.ts";
import type { Feed } from "./feed.ts";
import type { ListenerOptions } from "./listener.ts";
import { Listener } from "./listener.ts";
import { Ration } from "./ration.ts";

export interface Arrival extends Pick<ListenerOptions, "reader" | "shownKeys" | "address" | "hangUp"> {
  /** A game's id, or a room's code. */
  readonly topic: string;
  /** Makes the topic's feed, for its first listener. The feed may ask to be read again. */
  readonly feed: (refresh: () => void) => Feed;
  /** Whether they play there. A crowd of watchers must not keep a player out. */
  readonly isPlayer: boolean;
  /** Called once the stream is open. What it returns is called when the stream closes. */
  readonly onOpen?: () => () => void;
}

/** Every open event stream, by topic. It holds nothing that a reconnection would not rebuild. */
export class Hub {
  readonly #onError: (error: unknown) => void;
  readonly #channels = new Map<string, Channel>();
  readonly #byAddress = new Map<string | undefined, { streams: number; readonly backlog: Backlog }>();
  /** How many lasting streams each cookie's pages have. */
  readonly #byBrowser = new Map<string, number>();
  readonly #backlog = new Backlog();
  readonly #ration = new Ration();
  #size = 0;
  #isClosed = false;

  constructor({ changes }: Dependencies, onError: (error: unknown) => void) {
    this.#onError = onError;
    changes.on("change", (topic, touched) => this.#channels.get(topic)?.refresh(touched));
  }

  get size(): number {
    return this.#size;
  }

  /** Returns the body of the new stream, or throws if there is no room for it. */
  open(arrival: Arrival): ReadableStream<Uint8Array> {
    const { topic, reader, address } = arrival;
    const fromAddress = this.#byAddress.get(address) ?? { streams: 0, backlog: new Backlog() };
    if (this.#size >= LIMITS.streams) throw new Refusal("tooManyStreams", LIMITS.streams);
    if (address && fromAddress.streams >= LIMITS.streamsPerAddress)
      throw new Refusal("tooManyOwnStreams", LIMITS.streamsPerAddress);
    if (!arrival.isPlayer && (this.#channels.get(topic)?.listeners.size ?? 0) >= LIMITS.streamsPerGame) {
      throw new Refusal("tooManyStreams", LIMITS.streamsPerGame);
    }

    const channel: Channel =
      this.#channels.get(topic) ??
      new Channel(
        arrival.feed(() => channel.refresh()),
        this.#onError,
      );
    const { token } = reader.visitor;
    const isBrief = reader.scene !== undefined && (this.#byBrowser.get(token) ?? 0) >= LIMITS.streamsPerBrowser;
    const afterClose = arrival.onOpen?.();
    const onClose = (): void => {
      afterClose?.();
      channel.listeners.delete(listener);
      this.#size--;
      if (!isBrief) this.#countForBrowser(token, -1);
      if (--fromAddress.streams === 0) this.#byAddress.delete(address);
      if (channel.listeners.size > 0) return;
      channel.close();
      this.#channels.delete(topic);
    };
    const listener = new Listener({
      ...arrival,
      isBrief,
      backlogs: { all: this.#backlog, own: fromAddress.backlog },
      ration: this.#ration,
      onCatchUp: () => channel.refresh(),
      onClose,
    });
    this.#channels.set(topic, channel);
    channel.listeners.add(listener);
    this.#size++;
    if (!isBrief) this.#countForBrowser(token, 1);
    fromAddress.streams++;
    this.#byAddress.set(address, fromAddress);
    // One that arrives as the server stops must not hold it up.
    if (this.#isClosed) listener.end();
    else channel.refresh();
    return listener.body;
  }

  close(): void {
    this.#isClosed = true;
    for (const listener of [...this.#channels.values()].flatMap(({ listeners }) => [...listeners])) {
      if (listener.isBlocked) listener.drop();
      else listener.end();
    }
  }

  #countForBrowser(token: string, step: number): void {
    const count = (this.#byBrowser.get(token) ?? 0) + step;
    if (count > 0) this.#byBrowser.set(token, count);
    else this.#byBrowser.delete(token);
  }
}
