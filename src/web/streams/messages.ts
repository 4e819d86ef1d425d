import type { Viewer } from "../../../views/ui/viewer.ts";
import { eventOf, idEvent, lastEvent, lineOf } from "./events.tsx";
import type { Showing } from "./feed.ts";

/** The bytes of one message, in the pieces in which they are written. */
export type Message = readonly Buffer[];

const SHARED_FROM_BYTES = 4096;

/** Short pieces are joined, to save writes. A long one is not copied: a copy for each listener soon costs a full collection. */
function joinShort(pieces: Buffer[]): Message {
  const runs: Buffer[][] = [];
  for (const [index, piece] of pieces.entries()) {
    const joinsLast = index > 0 && Math.max(piece.length, pieces[index - 1].length) < SHARED_FROM_BYTES;
    if (joinsLast) runs[runs.length - 1].push(piece);
    else runs.push([piece]);
  }
  return runs.map((run) => (run.length === 1 ? run[0] : Buffer.concat(run)));
}

async function once<T>(made: Map<string, T>, name: string, make: () => Promise<T>): Promise<T> {
  const value = made.get(name) ?? (await make());
  made.set(name, value);
  return value;
}

/** The messages of one reading. Each part is rendered once, and listeners who need the same bytes share them. */
export class Messages {
  readonly #lines = new Map<string, Buffer>();
  readonly #messages = new Map<string, Message>();

  for(
    { t, settings, origin }: Viewer,
    showing: Exclude<Showing, { onward: string }>,
    shownKeys: readonly string[],
  ): Promise<Message> {
    const { parts, isLast } = showing;
    const kind = `${t.site.languageTag} ${settings.sound} ${origin}`;
    const keys = parts.map(({ key }) => key);
    return once(this.#messages, `${kind}  ${shownKeys} ${keys} ${isLast}`, async () => {
      // A page may ignore the board's event, so the panels go in another.
      const [board, panels]: Buffer[][] = [[], []];
      for (const [index, { key, render, isLarge }] of parts.entries()) {
        const shownKey = shownKeys[index];
        if (key === shownKey) continue;
        (isLarge ? board : panels).push(
          await once(this.#lines, `${kind} ${index} ${shownKey} ${key}`, () => lineOf(render(shownKey))),
        );
      }
      return joinShort([...eventOf(board), ...eventOf(panels), isLast ? await lastEvent() : idEvent(keys)]);
    });
  }
}
