import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Run } from "../../src/rules/progress.ts";
import { speedOf } from "../../src/rules/ranking.ts";
import { listText, speed } from "../ui/format.ts";

/** A bar for the speed of each of a player's last games at one level. Wins are gold, and have an outline. */
export const LastGames: FC<{ t: Texts; runs: readonly Run[] }> = ({ t, runs }) => {
  if (runs.length < 2) return null;
  const speeds = runs.map(({ bbbv, ms }) => speedOf(bbbv, ms) ?? 0);
  const top = Math.max(...speeds, 0.01);
  const total = (of: (run: Run) => number): number => runs.reduce((sum, run) => sum + of(run), 0);
  const average = speed(
    t,
    total(({ bbbv }) => bbbv),
    total(({ ms }) => ms),
  );
  const words = runs.map(({ isWon, bbbv, ms }) =>
    t.site.labelled({
      label: isWon ? t.play.won : t.play.lost,
      value: t.progress.speed({ speed: speed(t, bbbv, ms) }),
    }),
  );
  return (
    <div id="last-games">
      <p class="titled">
        <small>{t.progress.lastGames({ count: runs.length })}</small>{" "}
        <small>{t.progress.speed({ speed: average })}</small>
      </p>
      <svg class="last-ten" role="img" aria-label={listText(t, words)}>
        {runs.map(({ isWon }, index) => {
          const height = Math.max(5, Math.round((96 * speeds[index]) / top));
          return (
            <rect
              class={isWon ? "won" : undefined}
              x={`${10 * index + 1}%`}
              y={`${98 - height}%`}
              width="8%"
              height={`${height}%`}
              rx={3}
            >
              <title>{words[index]}</title>
            </rect>
          );
        })}
      </svg>
    </div>
  );
};
