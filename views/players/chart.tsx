import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { dayText, fixed, numberText, time } from "../ui/format.ts";
import { DateOf, Details } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

/** With fewer games than this, a chart would show only noise. */
export const FEWEST_CHARTED = 5;
/** The line averages each game with this many on either side. */
const SMOOTHING = 3;

/** A few round numbers, from just under the least of the values to just past the most. */
function gridLines(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(0.1, (most - least) / 3);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * magnitude).find((each) => each >= rough) ?? rough;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 2 }, (_, line) =>
    Number(((first + line) * step).toFixed(1)),
  );
}

function smoothed(values: readonly number[]): number[] {
  return values.map((_, index) => {
    const near = values.slice(Math.max(0, index - SMOOTHING), index + SMOOTHING + 1);
    return near.reduce((sum, value) => sum + value) / near.length;
  });
}

interface Props {
  t: Texts;
  /** Oldest first. */
  points: readonly { readonly value: number; readonly day: string }[];
  measure: "time" | "speed";
}

/** A dot for each game, and a line for their trend. Times are in seconds. Places are percentages, so it fits any width. */
export const Chart: FC<Props> = ({ t, points, measure }) => {
  if (points.length < FEWEST_CHARTED)
    return (
      <small>
        {t.players[measure === "time" ? "chartWaits" : "speedWaits"]({ count: FEWEST_CHARTED - points.length })}
      </small>
    );
  const isTime = measure === "time";
  const textOf = (value: number): string => (isTime ? time(t, value * 1000) : fixed(t, value, 2));
  const values = points.map(({ value }) => value);
  const best = (isTime ? Math.min : Math.max)(...values);
  const latest = points[points.length - 1];
  const lines = gridLines(values);
  const [bottom, top] = [lines[0], lines[lines.length - 1]];
  const x = (index: number): string => ((100 * (index + 0.5)) / values.length).toFixed(1);
  const y = (value: number): string => ((100 * (top - value)) / (top - bottom)).toFixed(1);
  return (
    <>
      <svg class="chart" role="img">
        <title>
          {t.players.chartSummary({ count: points.length, best: textOf(best), latest: textOf(latest.value) })}
        </title>
        {lines.map((line) => (
          <>
            <line x2="100%" y1={`${y(line)}%`} y2={`${y(line)}%`} />
            <text x={-8} y={`${y(line)}%`} dy={4} text-anchor="end">
              {isTime ? t.site.seconds({ seconds: numberText(t, line) }) : numberText(t, line)}
            </text>
          </>
        ))}
        <text y="100%" dy={20}>
          {dayText(t, points[0].day, "short")}
        </text>
        <text x="100%" y="100%" dy={20} text-anchor="end">
          {dayText(t, latest.day, "short")}
        </text>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline
            points={smoothed(values)
              .map((value, index) => `${x(index)},${y(value)}`)
              .join(" ")}
          />
        </svg>
        {values.map((value, index) => (
          <circle
            cx={`${x(index)}%`}
            cy={`${y(value)}%`}
            r={value === best ? 6 : 4}
            class={value === best ? "best" : undefined}
          />
        ))}
      </svg>
      <Details summary={t.players.asTable}>
        <Table label={t.scores[measure]} columns={[t.scores.date, t.scores[measure]]}>
          {points.map(({ value, day }) => (
            <tr>
              <td>
                <DateOf t={t} day={day} />
              </td>
              <td>{textOf(value)}</td>
            </tr>
          ))}
        </Table>
      </Details>
    </>
  );
};
