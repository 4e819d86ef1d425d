import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import type { ChartView } from "../../src/services/players/visible.ts";
import { time } from "../ui/format.ts";
import { Table } from "../ui/table.tsx";

const [WIDTH, HEIGHT] = [420, 190];
const PLOT = { left: 58, right: WIDTH - 10, top: 12, bottom: HEIGHT - 28 };

/** Up to five round numbers of seconds, from 0 to just past `most`. */
function gridLines(most: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, most / 4)));
  const step = [1, 2, 5, 10].map((factor) => factor * magnitude).find((each) => each * 4 >= most) ?? most;
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, line) => line * step);
}

export const Chart: FC<{ t: Texts; chart: ChartView }> = ({ t, chart: { wins } }) => {
  const times = wins.map(({ ms }) => ms);
  const latest = wins[wins.length - 1];
  const lines = gridLines(Math.max(...times) / 1000);
  const y = (seconds: number): number =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * seconds) / lines[lines.length - 1]);
  const points = times.map((ms, index) => ({
    x: Math.round(PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / times.length),
    y: y(ms / 1000),
  }));
  return (
    <>
      <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img">
        <title>{t.players.chartSummary(wins.length, time(t, Math.min(...times)), time(t, latest.ms))}</title>
        {lines.map((seconds) => (
          <>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(seconds)} y2={y(seconds)} />
            <text x={PLOT.left - 6} y={y(seconds) + 4} text-anchor="end">
              {t.site.seconds(String(seconds))}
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
        <Table label={t.players.chart} columns={[t.scores.date, t.scores.time]}>
          {wins.map(({ ms, at }) => (
            <tr>
              <td>{dayOf(at)}</td>
              <td>{time(t, ms)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
};
