import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { SeatView } from "../../src/services/play/visible.ts";
import type { MemberView, RoomView, Standing } from "../../src/services/rooms/visible.ts";
import { time } from "../ui/format.ts";
import type { Swap } from "../ui/parts.tsx";
import { RankCell, Table, You } from "../ui/table.tsx";
import { OwnPlace, type OwnPlaceProps } from "./own-place.tsx";
import type { RoomProps } from "./props.ts";
import { Seats } from "./seats.tsx";

const Name: FC<{ t: Texts; member: MemberView; isOwn: boolean }> = ({ t, member, isOwn }) => (
  <>
    <bdi>{member.name}</bdi> {isOwn && <You t={t} />}{" "}
    <small>{[member.isHost && t.rooms.host, !member.isHere && t.rooms.away].filter(Boolean).join(" · ")}</small>
  </>
);

function resultText(t: Texts, { finishMs, percent }: Standing): string {
  return finishMs === null ? `${percent}%` : time(t, finishMs);
}

const Row: FC<{ t: Texts; standing: Standing; isOwn: boolean; swap?: Swap }> = ({ t, standing, isOwn, swap }) => (
  <tr
    id={`racer-${standing.member.id}`}
    hx-swap-oob={swap}
    data-standing={standing.rank}
    aria-current={isOwn ? "true" : undefined}
  >
    {standing.finishMs === null ? <td class="rank">{standing.rank}</td> : <RankCell rank={standing.rank} />}
    <th scope="row" class="player">
      <div>
        <Name t={t} member={standing.member} isOwn={isOwn} />
      </div>
      <progress max={100} value={standing.percent} aria-hidden="true" />
    </th>
    <td>
      {standing.gameId ? (
        <a
          href={`/games/${standing.gameId}/replay`}
          aria-label={t.rooms.replayOf(standing.member.name, resultText(t, standing))}
        >
          {resultText(t, standing)}
        </a>
      ) : (
        resultText(t, standing)
      )}
    </td>
    <td>{standing.member.points}</td>
  </tr>
);

const Podium: FC<{ t: Texts; standings: readonly Standing[] }> = ({ t, standings }) => (
  <ol class="podium" aria-label={t.rooms.podium}>
    {standings.slice(0, 3).map((standing) => (
      <li data-rank={standing.rank}>
        <bdi>{standing.member.name}</bdi>
        <p>
          <b>{standing.rank}</b> {resultText(t, standing)}
        </p>
      </li>
    ))}
  </ol>
);

/** More than this many need columns to fit on a projector. */
const CROWD = 8;

function headingOf(t: Texts, { stage, startsIn, endsIn, round }: RoomView): string {
  if (stage === "podium") return t.rooms.results(round);
  if (startsIn !== null) return t.rooms.startsIn(startsIn);
  return endsIn === null ? t.rooms.standings : t.rooms.endsIn(endsIn);
}

interface PeopleProps {
  t: Texts;
  room: RoomView;
  seats: readonly SeatView[] | undefined;
  /** The member whose row is marked. */
  ownId: number | undefined;
  isScreen: boolean;
}

export function peopleOf({ viewer: { t }, room, me, game, isScreen = false }: RoomProps): PeopleProps {
  return { t, room, seats: game?.seats, ownId: isScreen ? undefined : me.id, isScreen };
}

/** A race's standings, and the members who are not in it. It is no live region, so a screen reader is not interrupted. */
export const People: FC<PeopleProps & { swap?: Swap }> = ({ t, room, seats, ownId, isScreen, swap }) => {
  if (seats) return <Seats t={t} seats={seats} members={room.members} swap={swap} />;
  const { standings } = room;
  const isOwn = (member: MemberView): boolean => member.id === ownId;
  const racing = new Set(standings.map(({ member }) => member));
  const others = room.members.filter((member) => !racing.has(member));
  return (
    <section id="members" class={room.members.length > CROWD ? "panel crowd" : "panel"} hx-swap-oob={swap}>
      {standings.length > 0 && (
        <>
          <h2>{headingOf(t, room)}</h2>
          {room.stage === "podium" && <Podium t={t} standings={standings} />}
          <Table
            label={t.rooms.standings}
            columns={[t.scores.rank, t.scores.name, t.rooms.clearedColumn, t.rooms.points]}
          >
            {standings.map((standing) => (
              <Row t={t} standing={standing} isOwn={isOwn(standing.member)} />
            ))}
          </Table>
          {room.stage === "podium" && !isScreen && <small>{t.rooms.pointsRule}</small>}
        </>
      )}
      {others.length > 0 && (
        <>
          <h2>{standings.length > 0 ? t.rooms.notRacing : t.rooms.members(others.length)}</h2>
          <ul class="roster">
            {others.map((member) => (
              <li>
                <Name t={t} member={member} isOwn={isOwn(member)} />{" "}
                <small>
                  {[member.isWatching && t.rooms.watching, member.points > 0 && t.rooms.pointCount(member.points)]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
};

/** Follows standings that were drawn for nobody: it marks one racer's row in them, and brings their own line. */
export const OwnStanding: FC<OwnPlaceProps> = (props) => {
  const own = props.room.standings.find(({ member }) => member.id === props.ownId);
  return own ? (
    <>
      {/* A row can be parsed only inside a table. */}
      <table>
        <Row t={props.t} standing={own} isOwn swap={props.swap} />
      </table>
      <OwnPlace {...props} />
    </>
  ) : null;
};
