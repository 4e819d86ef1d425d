import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import { KINDS } from "../../src/rules/kind.ts";
import type { RecentGame } from "../../src/services/players/visible.ts";
import { Thumbnail } from "../sharing/thumbnail.tsx";
import { boardName, time } from "../ui/format.ts";
import { Table } from "../ui/table.tsx";

/** A heading and its table, whose first column names each row. With no rows it shows nothing. */
export const TitledTable: FC<{ title: string; columns: string[]; rows: Child[][] }> = ({ title, columns, rows }) =>
  rows.length > 0 ? (
    <>
      <h2>{title}</h2>
      <Table label={title} columns={columns} stacked={columns.length > 3}>
        {rows.map(([name, ...values]) => (
          <tr>
            <th scope="row" class="wraps">
              {name}
            </th>
            {values.map((value) => (
              <td>{value}</td>
            ))}
          </tr>
        ))}
      </Table>
    </>
  ) : null;

export const GameList: FC<{ t: Texts; title: string; games: readonly RecentGame[] }> = ({ t, title, games }) => (
  <TitledTable
    title={title}
    columns={[t.players.board, t.players.result, t.scores.time, t.scores.date]}
    rows={games.map(({ id, kind, size, mode, result, ms, at }) => [
      <a class="pictured" href={`/games/${id}`}>
        <Thumbnail gameId={id} size={size} />
        {KINDS[kind].totals === "level" ? boardName(t, size, mode) : t.players.kinds[kind]}
      </a>,
      result === "unfinished" ? t.players.unfinished : t.play[result],
      time(t, ms),
      dayOf(at),
    ])}
  />
);
