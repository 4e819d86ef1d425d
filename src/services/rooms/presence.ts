import type { Membership } from "../../db/rooms/members.ts";
import { LIMITS } from "../../rules/limits.ts";

/** A page with no stream cannot say that it has closed, so its reader counts as here for a while. */
const AFTER_REQUEST_MS = 30_000;
/** Long enough for a page to reload. */
const AFTER_STREAM_MS = 3000;

interface Stay extends Membership {
  streams: number;
  until: number;
}

/** Who has a room open. It is kept in memory: after a restart, pages reconnect and fill it again. */
export class Presence {
  readonly #stays = new Map<string, Stay>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  noteRequest(membership: Membership): void {
    this.#stayOf(membership).until = this.#now() + AFTER_REQUEST_MS;
  }

  /** Gives the function to call when the stream closes. */
  noteStream(membership: Membership): () => void {
    const stay = this.#stayOf(membership);
    stay.streams++;
    return () => {
      stay.streams--;
      stay.until = this.#now() + AFTER_STREAM_MS;
    };
  }

  /** With `graceMs`, someone who went less than that long ago counts too. */
  isHere(membership: Membership, graceMs = 0): boolean {
    const stay = this.#stays.get(keyOf(membership));
    return stay !== undefined && (stay.streams > 0 || stay.until + graceMs > this.#now());
  }

  /** Everyone who has been here since the last call. Those who have gone are then forgotten. */
  takeRollCall(): Membership[] {
    const stays = [...this.#stays.values()];
    for (const stay of stays) if (!this.isHere(stay, LIMITS.racerAwayMs)) this.#stays.delete(keyOf(stay));
    return stays;
  }

  #stayOf(membership: Membership): Stay {
    const stay = this.#stays.get(keyOf(membership)) ?? { ...membership, streams: 0, until: 0 };
    this.#stays.set(keyOf(membership), stay);
    return stay;
  }
}

function keyOf({ roomId, playerId }: Membership): string {
  return `${roomId} ${playerId}`;
}
