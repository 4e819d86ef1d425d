import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { Hesitation, Timing } from "../../src/rules/advice.ts";
import type { ReviewView } from "../../src/services/learn/visible.ts";
import { time } from "../ui/format.ts";
import { SHADES } from "../ui/grid.tsx";
import { More, type Swap } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";
import { Table } from "../ui/table.tsx";
import { hintText, Legend } from "./advice.tsx";

interface Props {
  t: Texts;
  review: ReviewView;
}

function wasteText({ learn: { timing: words } }: Texts, { idle, marks }: Timing["waste"], clicks: number): string {
  if (idle.length + marks.length === 0) return words.noWaste;
  const parts = [idle.length > 0 ? words.idle(idle.length) : [], marks.length > 0 ? words.marks(marks.length) : []];
  return `${words.wasted(idle.length + marks.length, clicks)} ${words.both(parts.flat())}`;
}

/** The key to the shaded board. A screen reader hears the seconds from the cells. */
export const Shades: FC<{ t: Texts }> = ({ t }) => (
  <span class="legend shades">
    {t.learn.timing.quick}
    {Array.from({ length: SHADES }, (_, shade) => (
      <i data-heat={shade + 1} />
    ))}
    {t.learn.timing.slow}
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
  const { ms, cell, index, certainty, lesson } = hesitation;
  const unproved = lesson ? withPlace(t, board, cell, t.learn.timing.guessed) : t.learn.tooComplex;
  return (
    <>
      <h2>{t.learn.timing.waited(time(t, ms))}</h2>
      <p>{certainty ? hintText(t, board, certainty) : unproved}</p>
      <Legend t={t} board={board} />
      <p class="actions">
        <a class="button" href={`/?again=${game.id}&move=${index + 1}`}>
          {t.learn.practiseFromHere}
        </a>
      </p>
    </>
  );
};

export const LongestWaits: FC<Props & { swap?: Swap }> = ({ t, review: { game, timing, shown }, swap }) => {
  if (!timing) return null;
  const words = t.learn.timing;
  return (
    <div id="waits" class="panel" hx-swap-oob={swap}>
      {timing.hesitations.length === 0 ? (
        <p>{words.evenPace}</p>
      ) : (
        <Table label={words.longest} columns={[words.longest, words.pattern]}>
          {timing.hesitations.map(({ ms, lesson, index }, place) => (
            <tr aria-current={shown.kind === "wait" && shown.hesitation.index === index ? "true" : undefined}>
              <th scope="row">
                <a href={`?wait=${place + 1}`}>{time(t, ms)}</a>
              </th>
              <td>{lesson ? <a href={`/learn/${lesson}`}>{t.lessons.lessons[lesson].title}</a> : "–"}</td>
            </tr>
          ))}
        </Table>
      )}
      {shown.kind !== "time" && <More href={`/games/${game.id}/review`}>{words.title}</More>}
    </div>
  );
};
