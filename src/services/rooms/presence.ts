import { LRUCache } from "lru-cache";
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

/** The last time that a member loaded their room's page, and the round that it showed. */
interface PageVisit {
  readonly playerId: number;
  readonly code: string;
  readonly round: number;
  readonly at: number;
}

/** Who has a room open. It is kept in memory: after a restart, pages reconnect and fill it again. */
export class Presence {
  readonly #stays = new Map<string, Stay>();
  readonly #visits = new LRUCache<number, PageVisit>({ max: LIMITS.connections });
  /** When each browser that is only a display last showed a room. */
  readonly #displays = new LRUCache<string, number>({ max: LIMITS.connections });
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

  noteVisit(visit: Omit<PageVisit, "at">): void {
    this.#visits.set(visit.playerId, { ...visit, at: this.#now() });
  }

  /** After a restart, a page that is still open says which room its reader came from. */
  restoreVisit(visit: Omit<PageVisit, "at">): void {
    if (!this.#visits.has(visit.playerId)) this.noteVisit(visit);
  }

  /** The room that a player has lately come from. */
  lastVisitOf(playerId: number): PageVisit | undefined {
    const visit = this.#visits.get(playerId);
    return visit && this.#now() - visit.at < LIMITS.visitMs ? visit : undefined;
  }

  noteDisplay(code: string, token: string): void {
    this.#displays.set(`${code} ${token}`, this.#now());
  }

  isDisplay(code: string, token: string): boolean {
    return this.#now() - (this.#displays.get(`${code} ${token}`) ?? -Infinity) < LIMITS.visitMs;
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
