import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { PODIUM } from "../../src/rules/match.ts";
import type { SeatView } from "../../src/services/games/visible.ts";
import type { RoomView, Standing } from "../../src/services/rooms/visible.ts";
import { Seats } from "../games/seats.tsx";
import type { Swap } from "../ui/parts.tsx";
import { FileLink } from "../ui/parts.tsx";
import { RankCell, Table } from "../ui/table.tsx";
import { OwnPlace, type OwnPlaceProps } from "./own-place.tsx";
import { isFinal, type RoomProps } from "./props.ts";
import { Name, Podium, RoundTable, TotalsTable } from "./results.tsx";
import { leadOf, resultText, roundName } from "./words.ts";

interface PeopleProps {
  t: Texts;
  room: RoomView;
  seats: readonly SeatView[] | undefined;
  /** The member whose row is marked. */
  ownId: number | undefined;
}

export function peopleOf({ viewer: { t }, room, me, game }: RoomProps): PeopleProps {
  return { t, room, seats: game?.seats, ownId: me.id };
}

const RacerRow: FC<{ t: Texts; standing: Standing; isOwn: boolean; swap?: Swap }> = ({ t, standing, isOwn, swap }) => (
  <tr
    id={`racer-${standing.person.id}`}
    hx-swap-oob={swap}
    data-standing={standing.rank ?? undefined}
    aria-current={isOwn ? "true" : undefined}
  >
    {standing.finishMs === null ? <td class="rank">{standing.rank}</td> : <RankCell t={t} rank={standing.rank} />}
    <th scope="row" class="player">
      <div>
        <Name t={t} person={standing.person} isOwn={isOwn} />
      </div>
      <progress max={100} value={standing.percent} aria-hidden="true" />
    </th>
    <td>{resultText(t, standing)}</td>
  </tr>
);

const Race: FC<PeopleProps> = ({ t, room, ownId }) => {
  const { startsIn, endsIn } = room;
  const soon =
    startsIn !== null
      ? t.rooms.startsIn({ seconds: startsIn })
      : endsIn !== null && t.rooms.endsIn({ seconds: endsIn });
  return (
    <>
      <h2>{[roundName(t, room), soon].filter(Boolean).join(" · ")}</h2>
      <Table label={t.rooms.standings} columns={[t.scores.rank, t.scores.name, t.rooms.clearedColumn]}>
        {room.standings.map((standing) => (
          <RacerRow t={t} standing={standing} isOwn={standing.person.id === ownId} />
        ))}
      </Table>
    </>
  );
};

const Results: FC<PeopleProps> = (props) => {
  const { t, room, ownId } = props;
  const own = room.standings.find(({ person }) => person.id === ownId);
  const total = room.match?.totals.find(({ person }) => person.id === ownId)?.points ?? 0;
  const { match } = room;
  const heading = (
    <h2>
      {match?.played && room.standings.length > 0
        ? t.rooms.results({ round: match.played, of: match.rounds })
        : t.rooms.lastResults}
    </h2>
  );
  return (
    <>
      {isFinal(room) ? <h2>{t.rooms.finalStandings}</h2> : heading}
      <Podium t={t} room={room} />
      <p id="lead" class="with-name">
        {leadOf(t, room)}
      </p>
      {/* In a crowd, one's own row is a long way down. */}
      {own?.rank && own.rank > PODIUM && (
        <p class="callout">{t.rooms.ownResult({ rank: own.rank, points: own.points ?? 0, total })}</p>
      )}
      {isFinal(room) && <TotalsTable {...props} />}
      {isFinal(room) && heading}
      <RoundTable {...props} />
      {room.standings.length > 0 && <small>{t.rooms.pointsRule}</small>}
      {room.match?.totals.length ? (
        <FileLink href={`/rooms/${room.code}/results.csv`}>{t.rooms.download}</FileLink>
      ) : null}
    </>
  );
};

/** The members whom no table lists. */
const Roster: FC<PeopleProps> = ({ t, room, ownId }) => {
  const listed = new Set([...room.standings, ...(room.match?.totals ?? [])].map(({ person }) => person.id));
  // A named room's table has all its members, of whom most are away.
  const hasTable = room.stage === "lobby" && room.title !== null;
  const others = room.members.filter(({ id, presence }) => !listed.has(id) && (presence === "here" || !hasTable));
  return others.length > 0 ? (
    <>
      <h2>
        {room.stage === "lobby"
          ? (hasTable ? t.rooms.countHere : t.rooms.members)({ count: others.length })
          : t.rooms.notRacing}
      </h2>
      <ul class="roster">
        {others.map((member) => (
          <li>
            <Name t={t} person={member} isOwn={member.id === ownId} />{" "}
            <small>{member.isWatching && t.rooms.watching}</small>
          </li>
        ))}
      </ul>
    </>
  ) : null;
};

/** A race's standings, and the members who are not in it. It is no live region, so a screen reader is not interrupted. */
export const People: FC<PeopleProps & { swap?: Swap }> = (props) => {
  const { t, room, seats, swap } = props;
  if (seats) return <Seats t={t} seats={seats} members={room.members} swap={swap} />;
  return (
    <section id="members" class="panel" hx-swap-oob={swap}>
      {room.stage === "race" && <Race {...props} />}
      {room.stage === "podium" && <Results {...props} />}
      <Roster {...props} />
    </section>
  );
};

/** Follows standings that were drawn for nobody: it marks one racer's row in them, and brings their own line. */
export const OwnStanding: FC<OwnPlaceProps> = (props) => {
  const own = props.room.standings.find(({ person }) => person.id === props.ownId);
  return own ? (
    <>
      {/* A row can be parsed only inside a table. */}
      <table>
        <RacerRow t={props.t} standing={own} isOwn swap={props.swap} />
      </table>
      <OwnPlace {...props} />
    </>
  ) : null;
};
