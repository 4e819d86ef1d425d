// A room's table: its members' daily, their week, and their bests.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { readLadderValue } from "../../src/rules/daily.ts";
import type { RoomTable } from "../../src/rules/rooms.ts";
import { ROOM_TABLES } from "../../src/rules/rooms.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { RoomTableView } from "../../src/services/rooms/visible.ts";
import type { DayRow } from "../../src/services/scores/visible.ts";
import { LadderRows } from "../daily/ladder.tsx";
import { TopRows } from "../scores/leaderboard.tsx";
import { time } from "../ui/format.ts";
import { boardName, isolatedName, PlayerName, roomName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import type { Swap } from "../ui/parts.tsx";
import { More, Tabs } from "../ui/parts.tsx";
import { RankCell, Table, You } from "../ui/table.tsx";
import type { Viewer } from "../ui/viewer.ts";
import type { RoomProps } from "./props.ts";

const TableTabs: FC<{ t: Texts; code: string; current: RoomTable }> = ({ t, code, current }) => {
  const texts = { today: t.scores.periods.today, week: t.scores.periods.week, bests: t.rooms.table.bests };
  const choices = ROOM_TABLES.map((of) => ({
    href: `/rooms/${code}/table?of=${of}`,
    text: texts[of],
    current: of === current,
  }));
  return <Tabs label={t.scores.period} choices={choices} />;
};

/** Nothing in it is a link, because a member's game shows today's mines. */
const DayTable: FC<{ t: Texts; rows: readonly DayRow[]; ownId: number | undefined }> = ({ t, rows, ownId }) => (
  <div class="top">
    <Table label={t.daily.table} columns={[t.scores.rank, t.scores.name, t.players.result]}>
      {rows.map((row) => (
        <tr data-result={row.result} aria-current={row.id === ownId ? "true" : undefined}>
          <RankCell t={t} rank={row.result === "ranked" ? row.rank : null} />
          <th scope="row" class="player">
            <PlayerName t={t} name={row.name} /> {row.id === ownId && <You t={t} />}
          </th>
          <td>{row.result === "ranked" ? time(t, row.ms) : t.rooms.table.results[row.result]}</td>
        </tr>
      ))}
    </Table>
  </div>
);

interface TodayProps {
  t: Texts;
  code: string;
  rows: readonly DayRow[];
  ownId: number | undefined;
  /** How many more the whole table has. */
  more: number;
}

const TOP_ROWS = 6;

/** `ownId` is set only if the member has a row here, so that all the others have equal props and share one rendering. */
export function todayPanelOf({ viewer: { t }, room: { code, today }, me }: RoomProps): TodayProps {
  const rows = today.filter(({ id, result }, index) => index < TOP_ROWS || (id === me.id && result !== "notYet"));
  return { t, code, rows, ownId: rows.find(({ id }) => id === me.id)?.id, more: today.length - rows.length };
}

/** The head of the table, on the room's own page. One member has nobody to compare with. */
export const Today: FC<TodayProps & { swap?: Swap }> = ({ t, code, rows, ownId, more, swap }) => (
  <section id="today" class="panel" hidden={rows.length < 2} hx-swap-oob={swap}>
    <h2>{t.daily.today}</h2>
    <TableTabs t={t} code={code} current="today" />
    <DayTable t={t} rows={rows} ownId={ownId} />
    {more > 0 && <More href={`/rooms/${code}/table`}>{t.rooms.andMore({ count: more })}</More>}
  </section>
);

const Body: FC<RoomTableView & { t: Texts }> = ({ t, table, ownId }) => {
  switch (table.of) {
    case "today":
      return (
        <>
          <h2>{t.daily.today}</h2>
          <DayTable t={t} rows={table.rows} ownId={ownId} />
        </>
      );
    case "week": {
      const { rows, lastWinner } = table;
      return (
        <div class="stack ladder">
          <small>{t.daily.ladderOrder}</small>
          <LadderRows t={t} rows={rows} />
          {lastWinner && (
            <p id="last-winner" class="with-name">
              {t.rooms.table.lastWinner({
                name: isolatedName(t, lastWinner.name),
                wins: readLadderValue(lastWinner.value).wins,
              })}
            </p>
          )}
        </div>
      );
    }
    case "bests":
      return table.boards.length > 0 ? (
        <div class="columns by-level">
          {table.boards.map(({ level, mode, rows }) => (
            <div class="stack top">
              <h2>{boardName(t, LEVELS[level], mode)}</h2>
              <TopRows t={t} label={boardName(t, LEVELS[level], mode)} rows={rows} hasRaces />
            </div>
          ))}
        </div>
      ) : (
        <p>{t.daily.noLadder}</p>
      );
  }
};

export const RoomTablePage: FC<RoomTableView & { viewer: Viewer }> = ({ viewer, ...shown }) => {
  const [{ t }, { room, table, ownId }] = [viewer, shown];
  const isToPlay = table.of === "today" && table.rows.some(({ id, result }) => id === ownId && result === "notYet");
  return (
    <Page viewer={viewer} title={roomName(t, room)}>
      <div class="page wide">
        <div class="titled">
          <h1 class="with-name">{roomName(t, room)}</h1>
          <p class="actions">
            {isToPlay && (
              <a class="button primary" href="/daily">
                {t.daily.playToday}
              </a>
            )}
            <a class="button" href={`/rooms/${room.code}`}>
              {t.rooms.toRoom}
            </a>
          </p>
        </div>
        <TableTabs t={t} code={room.code} current={table.of} />
        <Body t={t} {...shown} />
      </div>
    </Page>
  );
};
