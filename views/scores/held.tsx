import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import { FAIR_PLAY, type Wait } from "../../src/rules/fair-play.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { HeldView } from "../../src/services/scores/visible.ts";
import { boardName, time } from "../ui/format.ts";

export function whyHeld(t: Texts, wait: Wait): string {
  return t.scores.waits[wait](FAIR_PLAY.historyWins);
}

/** Scores that only their player is shown, and what they wait for. */
export const HeldScores: FC<{ t: Texts; held: readonly HeldView[] }> = ({ t, held }) =>
  held.length > 0 ? (
    <section id="held" class="callout stack">
      <h2>{t.scores.held}</h2>
      {[...new Set(held.map(({ wait }) => wait))].map((wait) => (
        <>
          <p>{whyHeld(t, wait)}</p>
          {held
            .filter((score) => score.wait === wait)
            .map(({ gameId, board, ms, at }) => (
              <p>
                <a href={`/games/${gameId}`}>{time(t, ms)}</a> ·{" "}
                {board ? boardName(t, LEVELS[board.level], board.mode) : t.daily.name} · {dayOf(at)}
              </p>
            ))}
        </>
      ))}
    </section>
  ) : null;
