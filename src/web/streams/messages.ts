import type { Viewer } from "../../../views/ui/viewer.ts";
import { eventOf, idEvent, lastEvent, lineOf } from "./events.tsx";
import type { Showing } from "./feed.ts";

/** The messages of one reading. Each part is rendered once, and listeners who need the same bytes share them. */
export class Messages {
  readonly #made = new Map<string, Buffer>();

  for(
    { t, settings, origin }: Viewer,
    showing: Exclude<Showing, { onward: string }>,
    shownKeys: readonly string[],
  ): Promise<Buffer> {
    const { parts, isLast } = showing;
    const kind = `${t.site.languageTag} ${settings.sound} ${origin}`;
    const keys = parts.map(({ key }) => key);
    return this.#once(`${kind} all ${shownKeys} ${keys} ${isLast}`, async () => {
      // A page may ignore the board's event, so the panels go in another.
      const [board, panels]: Buffer[][] = [[], []];
      for (const [index, { key, render, isLarge }] of parts.entries()) {
        const shownKey = shownKeys[index];
        if (key === shownKey) continue;
        (isLarge ? board : panels).push(
          await this.#once(`${kind} ${index} ${shownKey} ${key}`, () => lineOf(render(shownKey))),
        );
      }
      return Buffer.concat([...eventOf(board), ...eventOf(panels), isLast ? await lastEvent() : idEvent(keys)]);
    });
  }

  async #once(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
    const made = this.#made.get(name) ?? (await make());
    this.#made.set(name, made);
    return made;
  }
}
