// What a race's end shows, on a member's page and in the large view.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { PODIUM } from "../../src/rules/match.ts";
import type { Person, RoomView, Standing } from "../../src/services/rooms/visible.ts";
import { signed } from "../ui/format.ts";
import { RankCell, Table, You } from "../ui/table.tsx";
import { isFinal } from "./props.ts";
import { nameOf, resultText } from "./words.ts";

/** The letters that take about twice the room of an ordinary one. */
const WIDE = /[MW\u1100-\u{10ffff}]/gu;

/** The large view sets a name smaller if it is wider than any ordinary one, so that it is never cut. */
export const WholeName: FC<{ t: Texts; person: Person }> = ({ t, person }) => {
  const name = nameOf(t, person);
  return <bdi class={name.replace(WIDE, "xx").length > LIMITS.nameLength + 2 ? "long" : undefined}>{name}</bdi>;
};

export const Name: FC<{ t: Texts; person: Person; isOwn: boolean }> = ({ t, person, isOwn }) => {
  const isMissed = person.presence !== "here" && person.name !== null;
  return (
    <>
      <WholeName t={t} person={person} /> {isOwn && <You t={t} />}{" "}
      <small>{[person.isHost && t.rooms.host, isMissed && t.rooms[person.presence]].filter(Boolean).join(" · ")}</small>
    </>
  );
};

function resultWithPoints(t: Texts, standing: Standing): string {
  return `${resultText(t, standing)} · ${signed(t, standing.points)}`;
}

/** The round's best three, or at its end the match's. */
export const Podium: FC<{ t: Texts; room: RoomView }> = ({ t, room }) => {
  const places = isFinal(room)
    ? (room.match?.totals ?? []).map((total) => ({ ...total, text: t.rooms.pointCount({ points: total.points }) }))
    : room.standings.map((standing) => ({ ...standing, text: resultWithPoints(t, standing) }));
  const tiedForLast = places.slice(PODIUM).filter(({ rank }) => rank === places[PODIUM - 1].rank).length;
  return places.length > 0 ? (
    <ol class="podium" aria-label={t.rooms.podium}>
      {places.slice(0, PODIUM).map(({ person, rank, text }, index) => (
        <li data-rank={rank}>
          <WholeName t={t} person={person} />
          {index === PODIUM - 1 && tiedForLast > 0 && <small>{t.rooms.andMore({ count: tiedForLast })}</small>}
          <small>{text}</small>
          <p>
            <b>{rank}</b>
          </p>
        </li>
      ))}
    </ol>
  ) : null;
};

interface TableProps {
  t: Texts;
  room: RoomView;
  /** The member whose row is marked. The large view has none, and no links. */
  ownId?: number;
  /** The most rows to show. */
  most?: number;
}

const Rest: FC<{ t: Texts; count: number }> = ({ t, count }) =>
  count > 0 ? <p class="rest">{t.rooms.andMore({ count })}</p> : null;

const Time: FC<{ t: Texts; standing: Standing; isLink: boolean }> = ({ t, standing, isLink }) => {
  const text = resultText(t, standing);
  return isLink && standing.gameId ? (
    <a
      href={`/games/${standing.gameId}/replay`}
      aria-label={t.rooms.replayOf({ name: nameOf(t, standing.person), result: text })}
    >
      {text}
    </a>
  ) : (
    <span>{text}</span>
  );
};

/** The round's racers by place, and then whoever else has points in the match. */
export const RoundTable: FC<TableProps> = ({ t, room: { standings, match }, ownId, most = Infinity }) => {
  const totals = new Map(match?.totals.map(({ person, points }) => [person.id, points]));
  const raced = new Set(standings.map(({ person }) => person.id));
  const others = (match?.totals ?? []).filter(({ person }) => !raced.has(person.id));
  const rows: Standing[] = [
    ...standings,
    ...others.map(({ person }) => ({ person, rank: null, percent: 0, finishMs: null })),
  ];
  if (rows.length === 0) return null;
  return (
    <>
      <Table
        label={t.rooms.standings}
        columns={[t.scores.rank, t.scores.name, t.rooms.clearedColumn, t.rooms.thisRound, t.rooms.total]}
      >
        {rows.slice(0, most).map((standing) => {
          const { person, rank, points } = standing;
          return (
            <tr data-standing={rank ?? undefined} aria-current={person.id === ownId ? "true" : undefined}>
              <RankCell t={t} rank={rank} />
              <th scope="row" class="player">
                <Name t={t} person={person} isOwn={person.id === ownId} />
              </th>
              <td>
                <Time t={t} standing={standing} isLink={ownId !== undefined} />
              </td>
              <td>{points === undefined ? "–" : signed(t, points)}</td>
              <td class="sorted">{totals.get(person.id) ?? 0}</td>
            </tr>
          );
        })}
      </Table>
      <Rest t={t} count={rows.length - most} />
    </>
  );
};

/** `withRound` adds the last round's results, for where there is no room for a table of their own. */
export const TotalsTable: FC<TableProps & { withRound?: boolean }> = ({
  t,
  room,
  ownId,
  most = Infinity,
  withRound,
}) => {
  const totals = room.match?.totals ?? [];
  const lastOf = (id: number): string => {
    const standing = room.standings.find(({ person }) => person.id === id);
    return standing ? resultWithPoints(t, standing) : "–";
  };
  return totals.length > 0 ? (
    <>
      <Table
        label={t.rooms.finalStandings}
        columns={[t.scores.rank, t.scores.name, ...(withRound ? [t.rooms.lastRound] : []), t.rooms.total]}
      >
        {totals.slice(0, most).map(({ person, rank, points }) => (
          <tr data-total={rank} aria-current={person.id === ownId ? "true" : undefined}>
            <RankCell t={t} rank={rank} />
            <th scope="row" class="player">
              <Name t={t} person={person} isOwn={person.id === ownId} />
            </th>
            {withRound && <td>{lastOf(person.id)}</td>}
            <td class="sorted">{points}</td>
          </tr>
        ))}
      </Table>
      <Rest t={t} count={totals.length - most} />
    </>
  ) : null;
};
