import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { History } from "../../src/rules/fair-play.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { HeldView, WaitView } from "../../src/services/scores/visible.ts";
import { span, time } from "../ui/format.ts";
import { boardName } from "../ui/names.tsx";
import { DateOf } from "../ui/parts.tsx";

function whatIsLeft(t: Texts, { wins, needed, msLeft }: History): string {
  const { history } = t.scores;
  // Rounded up, so that a win at the time given is never too early.
  const wait = msLeft > 0 && span(t, Math.ceil(msLeft / 60_000));
  if (wins < needed) return wait ? history.winsAndTime({ wins, needed, span: wait }) : history.wins({ wins, needed });
  return wait ? history.time({ span: wait }) : history.anyWin;
}

export function whyHeld(t: Texts, wait: WaitView): string {
  return wait.reason === "history"
    ? `${t.scores.waits.history} ${whatIsLeft(t, wait.history)}`
    : t.scores.waits[wait.reason];
}

/** Scores that only their player is shown, and what they wait for. */
export const HeldScores: FC<{ t: Texts; held: readonly HeldView[] }> = ({ t, held }) =>
  held.length > 0 ? (
    <section id="held" class="callout stack">
      <h2>{t.scores.held}</h2>
      {[...new Map(held.map(({ wait }) => [wait.reason, wait])).values()].map((wait) => (
        <>
          <p>{whyHeld(t, wait)}</p>
          {held
            .filter((score) => score.wait.reason === wait.reason)
            .map(({ gameId, board, ms, day }) => (
              <p>
                <a href={`/games/${gameId}`}>{time(t, ms)}</a> ·{" "}
                {board ? boardName(t, LEVELS[board.level], board.mode) : t.site.sections.daily} ·{" "}
                <DateOf t={t} day={day} />
              </p>
            ))}
        </>
      ))}
    </section>
  ) : null;
