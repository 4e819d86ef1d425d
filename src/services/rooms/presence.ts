import type { Membership } from "../../db/rooms/members.ts";
import { LIMITS } from "../../rules/limits.ts";

/** A page with no stream cannot say that it has closed, so its reader counts as here for a while. */
const AFTER_REQUEST_MS = 30_000;
/** Long enough for a page to reload. */
const AFTER_STREAM_MS = 3000;

interface Stay extends Membership {
  streams: number;
  until: number;
  /** Only a page with a stream can be seen to close. */
  hadStream: boolean;
}

/** Who has a room open. It is kept in memory: after a restart, pages reconnect and fill it again. */
export class Presence {
  readonly #stays = new Map<string, Stay>();
  readonly #now: () => number;
  readonly #startedAt: number;
  #calledAt = 0;

  constructor(now: () => number) {
    this.#now = now;
    this.#startedAt = now();
  }

  noteRequest(membership: Membership): void {
    this.#stayOf(membership).until = this.#now() + AFTER_REQUEST_MS;
  }

  /** Gives the function to call when the stream closes. */
  noteStream(membership: Membership): () => void {
    const stay = this.#stayOf(membership);
    stay.streams++;
    stay.hadStream = true;
    return () => {
      stay.streams--;
      stay.until = this.#now() + AFTER_STREAM_MS;
    };
  }

  isHere(membership: Membership): boolean {
    const stay = this.#stays.get(keyOf(membership));
    return stay !== undefined && isHereSince(stay, this.#now());
  }

  /** Just after a restart, someone who has not been heard from may still be reconnecting. */
  mayBeHere(membership: Membership): boolean {
    const isUnheard = !this.#stays.has(keyOf(membership));
    return this.isHere(membership) || (isUnheard && this.#now() - this.#startedAt < LIMITS.racerAwayMs);
  }

  /** Whether their page was seen to close, at least `ms` ago. Someone with no script may only be thinking. */
  hasClosed(membership: Membership, ms: number): boolean {
    const stay = this.#stays.get(keyOf(membership));
    return stay?.hadStream === true && !isHereSince(stay, this.#now() - ms);
  }

  /** Everyone who has been here since the last call. Those who went longer ago than a race can last are forgotten. */
  takeRollCall(): Membership[] {
    const [stays, since] = [[...this.#stays.values()], this.#calledAt];
    this.#calledAt = this.#now();
    for (const stay of stays) if (!isHereSince(stay, this.#now() - LIMITS.raceMs)) this.#stays.delete(keyOf(stay));
    return stays.filter((stay) => isHereSince(stay, since));
  }

  #stayOf(membership: Membership): Stay {
    const stay = this.#stays.get(keyOf(membership)) ?? { ...membership, streams: 0, until: 0, hadStream: false };
    this.#stays.set(keyOf(membership), stay);
    return stay;
  }
}

function isHereSince({ streams, until }: Stay, instant: number): boolean {
  return streams > 0 || until > instant;
}

function keyOf({ roomId, playerId }: Membership): string {
  return `${roomId} ${playerId}`;
}
