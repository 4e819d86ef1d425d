import { eventOf, idEvent, lastEvent, lineOf, upToEvent } from "./events.tsx";
import type { Part } from "./feed.tsx";

/** The messages of one reading. Each part is rendered once, and the listeners who need it share its bytes. */
export class Messages {
  readonly #lines = new Map<string, Buffer>();

  /** The parts that a page lacks, in the pieces in which they are written. */
  for(parts: readonly Part[], shownKeys: readonly string[], isLast = false): Buffer[] {
    // A page may ignore the board's event, so the panels go in another.
    const [board, panels]: Buffer[][] = [[], []];
    for (const [index, part] of parts.entries()) {
      const shownKey = shownKeys[index];
      if (part.key === shownKey) continue;
      const [line, upTo] = [this.#lineOf(part, shownKey), part.board?.forVersionsUpTo(shownKey)];
      if (upTo !== undefined) board.push(upToEvent(upTo));
      if (part.board) board.push(...eventOf([line]));
      else panels.push(line);
    }
    return [...board, ...eventOf(panels), isLast ? lastEvent() : idEvent(parts.map(({ key }) => key))];
  }

  #lineOf({ key, board, render }: Part, shownKey: string | undefined): Buffer {
    const isWhole = board?.isWhole(shownKey) ?? true;
    const line = this.#lines.get(`${key} ${isWhole}`) ?? lineOf(render(isWhole));
    this.#lines.set(`${key} ${isWhole}`, line);
    return line;
  }
}
