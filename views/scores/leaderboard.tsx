import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import type { Cursor, LeaderboardPage, ScoreRow } from "../../src/services/scores/visible.ts";
import { percent, speed, time } from "../ui/format.ts";
import { Table, You } from "../ui/table.tsx";

const Row: FC<{ t: Texts; row: ScoreRow; rankUrl?: string }> = ({ t, row, rankUrl }) => (
  <tr aria-current={row.own ? "true" : undefined} class={rankUrl && "apart"}>
    <td>{rankUrl ? <a href={rankUrl}>{row.rank}</a> : row.rank}</td>
    <th scope="row">
      <a href={`/players/${row.playerId}`}>
        <bdi>{row.name}</bdi>
      </a>{" "}
      {row.own && <You t={t} />}
    </th>
    <td>
      <a href={`/games/${row.gameId}/replay`} title={t.replays.name}>
        {time(t, row.ms)}
      </a>
    </td>
    <td>{row.bbbv}</td>
    <td>{speed(row.bbbv, row.ms)}</td>
    <td>{percent(row.bbbv, row.clicks)}</td>
    <td>{dayOf(row.at)}</td>
  </tr>
);

/** `url` is the table's first page. */
export const Leaderboard: FC<{ t: Texts; label: string; page: LeaderboardPage; url: string }> = ({
  t,
  label,
  page,
  url,
}) => {
  const { scores } = t;
  const from = ({ value, scoreId }: Cursor): string => `${url}${url.includes("?") ? "&" : "?"}from=${value}_${scoreId}`;
  if (page.rows.length === 0 && !page.previous) return <p>{scores.empty}</p>;
  const columns = [scores.rank, scores.name, scores.time, scores.bbbv, scores.speed, scores.efficiency, scores.date];
  return (
    <>
      <Table label={label} columns={columns}>
        {page.rows.map((row) => (
          <Row t={t} row={row} />
        ))}
        {page.own && <Row t={t} row={page.own} rankUrl={from(page.own.cursor)} />}
      </Table>
      {(page.previous || page.next) && (
        <nav class="actions" aria-label={scores.pages}>
          {page.previous && (
            <a class="button" rel="prev" href={from(page.previous)}>
              {scores.previous}
            </a>
          )}
          {page.next && (
            <a class="button" rel="next" href={from(page.next)}>
              {scores.next}
            </a>
          )}
        </nav>
      )}
    </>
  );
};
