import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import { time } from "../ui/format.ts";
import { Table } from "../ui/table.tsx";

const [WIDTH, HEIGHT] = [420, 190];
const PLOT = { left: 58, right: WIDTH - 10, top: 12, bottom: HEIGHT - 28 };

/** Up to five round numbers, from 0 to just past `most`. */
function gridLines(most: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(0.1, most / 4)));
  const step = [1, 2, 5, 10].map((factor) => factor * magnitude).find((each) => each * 4 >= most) ?? most;
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, line) => Number((line * step).toFixed(1)));
}

interface Props {
  t: Texts;
  /** Oldest first. */
  wins: readonly { readonly value: number; readonly at: number }[];
  measure: "time" | "speed";
}

/** One figure for each win. Times are in seconds. */
export const Chart: FC<Props> = ({ t, wins, measure }) => {
  const isTime = measure === "time";
  const textOf = (value: number): string => (isTime ? time(t, value * 1000) : value.toFixed(2));
  const values = wins.map(({ value }) => value);
  const latest = wins[wins.length - 1];
  const lines = gridLines(Math.max(0.1, ...values));
  const y = (value: number): number =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / lines[lines.length - 1]);
  const points = values.map((value, index) => ({
    x: Math.round(PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / values.length),
    y: y(value),
  }));
  return (
    <>
      <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img">
        <title>
          {t.players.chartSummary(wins.length, textOf((isTime ? Math.min : Math.max)(...values)), textOf(latest.value))}
        </title>
        {lines.map((line) => (
          <>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(line)} y2={y(line)} />
            <text x={PLOT.left - 6} y={y(line) + 4} text-anchor="end">
              {isTime ? t.site.seconds(String(line)) : line}
            </text>
          </>
        ))}
        <text x={PLOT.left} y={HEIGHT - 8}>
          {dayOf(wins[0].at)}
        </text>
        <text x={PLOT.right} y={HEIGHT - 8} text-anchor="end">
          {dayOf(latest.at)}
        </text>
        <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
        {points.map((point) => (
          <circle cx={point.x} cy={point.y} r={3} />
        ))}
      </svg>
      <details>
        <summary>{t.players.asTable}</summary>
        <Table label={t.scores[measure]} columns={[t.scores.date, t.scores[measure]]}>
          {wins.map(({ value, at }) => (
            <tr>
              <td>{dayOf(at)}</td>
              <td>{textOf(value)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
};
