import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { isMidway } from "../../src/rules/match.ts";
import type { MemberView } from "../../src/services/rooms/visible.ts";
import { nameText, PlayerName } from "../ui/names.tsx";
import { Details, HiddenFields, PostButton, type Swap } from "../ui/parts.tsx";
import type { RoomProps } from "./props.ts";
import { type Startable, StartForms, startableOf } from "./starting.tsx";

type Role = Pick<MemberView, "id" | "name" | "isChosen">;

interface DutiesProps {
  t: Texts;
  room: Startable;
  me: Pick<MemberView, "isHost" | "isWatching" | "isNamed">;
  /** The other members, for the host alone. */
  others: readonly Role[];
  canResetPoints: boolean;
}

/** It leaves out who is here just now, which changes often and must not redraw the host's forms. */
export function dutiesOf({ viewer: { t }, room, me }: RoomProps): DutiesProps {
  const { isHost, isWatching, isNamed } = me;
  const managed = isHost ? room.members : [];
  return {
    t,
    room: startableOf(room),
    me: { isHost, isWatching, isNamed },
    others: managed.filter(({ id }) => id !== me.id).map(({ id, name, isChosen }) => ({ id, name, isChosen })),
    canResetPoints: isHost && room.stage === "podium" && isMidway(room.match),
  };
}

const MemberActs: FC<DutiesProps> = ({ t, room, others }) => (
  <form id="member-acts" class="stack" method="post" action={`/rooms/${room.code}`}>
    <HiddenFields fields={{ ask: "yes" }} />
    {others.map(({ id, name, isChosen }) => (
      <p id={`member-${id}`} class="actions member">
        <PlayerName t={t} name={name} />
        {/* Someone who only stands in for the chosen host cannot hand the room on. */}
        {!others.some((other) => other.isChosen) && (
          <button
            type="submit"
            name="host"
            value={id}
            aria-label={t.site.labelled({ label: t.rooms.makeHost, value: nameText(t, name) })}
          >
            {t.rooms.makeHost}
          </button>
        )}
        {!isChosen && (
          <button
            type="submit"
            name="remove"
            value={id}
            aria-label={t.site.labelled({ label: t.rooms.remove, value: nameText(t, name) })}
          >
            {t.rooms.remove}
          </button>
        )}
      </p>
    ))}
  </form>
);

/** What a member can do to the room. For its host, that includes starting and ending rounds. */
export const Duties: FC<DutiesProps & { swap?: Swap }> = (props) => {
  const { t, room, me, others, canResetPoints, swap } = props;
  const action = `/rooms/${room.code}`;
  return (
    <section id="duties" class="panel" hx-swap-oob={swap}>
      <h2>{me.isHost ? t.rooms.youHost : t.rooms.room({ code: room.code })}</h2>
      {me.isHost && room.stage !== "race" && <StartForms t={t} room={room} host={me} />}
      {me.isHost && room.stage === "race" && (
        <PostButton action={action} fields={{ round: "end", after: String(room.round), ask: "yes" }}>
          {t.rooms.end}
        </PostButton>
      )}
      {others.length > 0 && (
        <Details summary={t.rooms.manage} id="manage">
          <MemberActs {...props} />
        </Details>
      )}
      <div class="actions">
        {canResetPoints && (
          <PostButton action={action} fields={{ points: "reset", ask: "yes" }}>
            {t.rooms.resetPoints}
          </PostButton>
        )}
        {room.play === "race" && (
          <PostButton action={action} fields={{ me: me.isWatching ? "race" : "watch" }}>
            {me.isWatching ? t.rooms.takePart : t.rooms.onlyWatch}
          </PostButton>
        )}
        <PostButton action={action} fields={{ me: "leave", ask: "yes" }}>
          {t.rooms.leave}
        </PostButton>
      </div>
    </section>
  );
};
