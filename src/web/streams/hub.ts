import type { Viewer } from "../../../views/ui/viewer.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Subscription } from "../../services/sharing/watching.ts";
import { Backlog } from "./backlog.ts";
import { Channel } from "./channel.tsx";
import { Listener } from "./listener.ts";
import { Ration } from "./ration.ts";

export interface Arrival {
  readonly gameId: string;
  readonly subscription: Subscription;
  readonly viewer: Viewer;
  /** Undefined where addresses are not limited. */
  readonly address: string | undefined;
  readonly hangUp: () => void;
}

/** Every open event stream, by game. It holds nothing that a reconnection would not rebuild. */
export class Hub {
  readonly #deps: Dependencies;
  readonly #onError: (error: unknown) => void;
  readonly #channels = new Map<string, Channel>();
  readonly #byAddress = new Map<string | undefined, { streams: number; readonly backlog: Backlog }>();
  readonly #backlog = new Backlog();
  readonly #ration = new Ration();
  readonly #heart: NodeJS.Timeout;
  #size = 0;

  constructor(deps: Dependencies, onError: (error: unknown) => void) {
    this.#deps = deps;
    this.#onError = onError;
    deps.gameChanges.on("change", (id, touched) => this.#channels.get(id)?.refresh(touched));
    this.#heart = setInterval(() => this.#forEach((listener) => listener.beat()), LIMITS.heartbeatMs).unref();
  }

  get size(): number {
    return this.#size;
  }

  presentIn(gameId: string): number[] {
    return this.#channels.get(gameId)?.present ?? [];
  }

  /** Returns the body of the new stream, or throws if there is no room for it. */
  open({ gameId, subscription, viewer, address, hangUp }: Arrival): ReadableStream<Uint8Array> {
    const { seat } = subscription;
    const channel = this.#channels.get(gameId) ?? new Channel(this.#deps, subscription, this.#onError);
    const fromAddress = this.#byAddress.get(address) ?? { streams: 0, backlog: new Backlog() };
    if (this.#size >= LIMITS.streams) throw new Refusal("tooManyStreams", LIMITS.streams);
    if (address && fromAddress.streams >= LIMITS.streamsPerAddress)
      throw new Refusal("tooManyOwnStreams", LIMITS.streamsPerAddress);
    // A crowd of watchers must not keep a player out of their own game.
    if (seat === undefined && channel.listeners.size >= LIMITS.streamsPerGame) {
      throw new Refusal("tooManyStreams", LIMITS.streamsPerGame);
    }

    const onClose = (): void => {
      channel.listeners.delete(listener);
      this.#size--;
      if (--fromAddress.streams === 0) this.#byAddress.delete(address);
      if (channel.listeners.size === 0) this.#channels.delete(gameId);
      else if (seat !== undefined) channel.refresh();
    };
    const onCatchUp = (): void => channel.refresh();
    const backlogs = { all: this.#backlog, own: fromAddress.backlog };
    const listener = new Listener({
      viewer,
      seat,
      address,
      backlogs,
      ration: this.#ration,
      hangUp,
      onCatchUp,
      onClose,
    });
    this.#channels.set(gameId, channel);
    channel.listeners.add(listener);
    this.#size++;
    fromAddress.streams++;
    this.#byAddress.set(address, fromAddress);
    channel.refresh();
    return listener.body;
  }

  close(): void {
    clearInterval(this.#heart);
    this.#forEach((listener) => (listener.isBlocked ? listener.drop() : listener.end()));
  }

  #forEach(act: (listener: Listener) => void): void {
    for (const channel of this.#channels.values()) for (const listener of channel.listeners) act(listener);
  }
}
