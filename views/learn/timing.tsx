import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Hesitation, Waste } from "../../src/rules/advice.ts";
import { isSlow } from "../../src/rules/fair-play.ts";
import type { ReviewView } from "../../src/services/learn/visible.ts";
import { fixed, listText, time } from "../ui/format.ts";
import { SHADES } from "../ui/grid.tsx";
import { More, type Swap } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";
import { Table } from "../ui/table.tsx";
import { Legend, PractiseFrom, pastText } from "./advice.tsx";

interface Props {
  t: Texts;
  review: ReviewView;
}

function wasteText(t: Texts, waste: Waste, clicks: number): string {
  const words = t.learn.timing;
  const kinds = (["idle", "slips", "marks"] as const).filter((kind) => waste[kind].length > 0);
  if (kinds.length === 0) return words.noWaste;
  const parts = kinds.map((kind) => words[kind]({ count: waste[kind].length }));
  return words.wasted({ count: Object.values(waste).flat().length, clicks, kinds: listText(t, parts) });
}

/** Past this many, a pattern's numbers are counted and not listed. */
const LONGEST_PATTERN = 4;

/** The numbers that settled a wait, as players name them. */
export function patternText({ learn: { timing: words } }: Texts, { cells, isGuess, certainty }: Hesitation): string {
  if (isGuess || !certainty) return isGuess ? words.aGuess : "–";
  const { reason, numbers } = certainty;
  if (reason === "counter" || reason === "everything") return words.mineCount;
  if (numbers.length === 1 || numbers.length > LONGEST_PATTERN) return words.numbers({ count: numbers.length });
  return numbers
    .toSorted((a, b) => a - b)
    .map((cell) => cells[cell])
    .join("-");
}

/** The key to the shaded board. A screen reader hears the seconds from the cells. */
export const Shades: FC<{ t: Texts; darkestMs: number }> = ({ t, darkestMs }) => (
  <span class="legend shades">
    0
    {Array.from({ length: SHADES }, (_, shade) => (
      <i data-heat={shade + 1} />
    ))}
    <bdi>{t.learn.timing.orMore({ seconds: fixed(t, darkestMs / 1000, 1) })}</bdi>
  </span>
);

export const TimeSpent: FC<Props> = ({ t, review: { game, timing, board } }) => (
  <>
    <h2>{t.learn.timing.title}</h2>
    {timing && game.result && <p id="waste">{wasteText(t, timing.waste, game.result.clicks)}</p>}
    <Legend t={t} board={board} />
  </>
);

export const ChosenWait: FC<Props & { hesitation: Hesitation }> = ({ t, review: { game, board }, hesitation }) => {
  const { ms, cell, index, certainty, isGuess } = hesitation;
  return (
    <>
      <h2>{t.learn.timing.waited({ time: time(t, ms) })}</h2>
      {isGuess && <p>{withPlace(board, cell, t.learn.timing[certainty ? "needlessGuess" : "guessed"])}</p>}
      {certainty && <p>{pastText(t, board, certainty)}</p>}
      {!isGuess && !certainty && <p>{t.learn.tooComplex}</p>}
      <Legend t={t} board={board} />
      <PractiseFrom t={t} game={game} index={index} />
    </>
  );
};

const WaitList: FC<Props & { kind: "stop" | "wait"; waits: readonly Hesitation[] }> = ({ t, review, kind, waits }) => {
  const [words, { shown }] = [t.learn.timing, review];
  const label = kind === "stop" ? words.stops : words.longest;
  return (
    <Table label={label} columns={[label, words.pattern, words.lesson]}>
      {waits.map((each, place) => (
        <tr aria-current={shown.kind === "wait" && shown.hesitation.index === each.index ? "true" : undefined}>
          <th scope="row">
            <a href={`?${kind}=${place + 1}`}>{time(t, each.ms)}</a>
          </th>
          <td class="wraps">{kind === "stop" && each.isGuess ? words.guessedPast : patternText(t, each)}</td>
          <td class="wraps">
            {each.lesson ? <a href={`/learn/${each.lesson}`}>{t.lessons.lessons[each.lesson].title}</a> : "–"}
          </td>
        </tr>
      ))}
    </Table>
  );
};

/** The board's stops. A quick player's longest waits are mostly the hand's travel, so those are listed only for a slow win, or one with no stop. */
export const Waits: FC<Props & { swap?: Swap }> = ({ t, review, swap }) => {
  const { game, timing, shown } = review;
  if (!timing) return null;
  const [words, isWon] = [t.learn.timing, game.status === "won"];
  const waits = isWon && game.result && (isSlow(game.result) || timing.stops.length === 0) ? timing.hesitations : [];
  return (
    <div id="waits" class="panel" hx-swap-oob={swap}>
      {timing.stops.length > 0 && <WaitList t={t} review={review} kind="stop" waits={timing.stops} />}
      {waits.length > 0 && <WaitList t={t} review={review} kind="wait" waits={waits} />}
      {isWon && timing.stops.length + waits.length === 0 && <p>{words.noLongWait}</p>}
      {isWon && shown.kind !== "time" && <More href={`/games/${game.id}/review`}>{words.title}</More>}
    </div>
  );
};
