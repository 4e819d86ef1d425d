import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { isMidway } from "../../src/rules/match.ts";
import type { MemberView } from "../../src/services/rooms/visible.ts";
import { nameText, PlayerName } from "../ui/names.tsx";
import { Details, HiddenFields, PostButton, type Swap } from "../ui/parts.tsx";
import { Fold, FoldKey } from "../ui/sheet.tsx";
import type { RoomProps } from "./props.ts";
import { isEntered } from "./props.ts";
import { StandInForm, type Startable, StartForms, startableOf } from "./starting.tsx";

interface DutiesProps {
  t: Texts;
  room: Startable;
  me: Pick<MemberView, "isHost" | "isInCharge" | "isWatching" | "isNamed">;
  /** The other members, for the host alone. */
  others: readonly Pick<MemberView, "id" | "name">[];
  canResetPoints: boolean;
  canSit: boolean;
}

/** It leaves out who is here just now, which changes often and must not redraw the host's forms. */
export function dutiesOf({ viewer: { t }, room, me }: RoomProps): DutiesProps {
  const { isHost, isInCharge, isWatching, isNamed } = me;
  const managed = isInCharge ? room.members : [];
  return {
    t,
    room: startableOf(room),
    me: { isHost, isInCharge, isWatching, isNamed },
    others: managed.filter(({ id }) => id !== me.id).map(({ id, name }) => ({ id, name })),
    canResetPoints: isInCharge && room.stage === "podium" && isMidway(room.match),
    canSit: room.stage === "together" && !isEntered(room, me),
  };
}

/** The stream leaves it alone, so that it does not undo what the host is typing. */
export const TitleForm: FC<{ t: Texts; code: string; title: string }> = ({ t, code, title }) => (
  <form id="title-form" class="line" method="post" action={`/rooms/${code}`} hx-morph-skip>
    <label for="title">{t.rooms.titleLabel}</label>
    <input id="title" name="title" value={title} dir="auto" autocomplete="off" aria-describedby="title-hint" />
    <button type="submit">{t.site.save}</button>
    <small id="title-hint">{t.rooms.titleHint}</small>
  </form>
);

const MemberActs: FC<DutiesProps> = ({ t, room, others }) => (
  <form id="member-acts" class="stack" method="post" action={`/rooms/${room.code}`}>
    <HiddenFields fields={{ ask: "yes" }} />
    {others.map(({ id, name }) => (
      <p id={`member-${id}`} class="actions member">
        <PlayerName t={t} name={name} />
        {Object.entries({ host: t.rooms.makeHost, remove: t.rooms.remove }).map(([act, label]) => (
          <button type="submit" name={act} value={id} aria-label={t.site.labelled({ label, value: nameText(t, name) })}>
            {label}
          </button>
        ))}
      </p>
    ))}
  </form>
);

/** What a member can do to the room. For its host, that includes starting and ending rounds. */
export const Duties: FC<DutiesProps & { swap?: Swap }> = (props) => {
  const { t, room, me, others, canResetPoints, canSit, swap } = props;
  const action = `/rooms/${room.code}`;
  return (
    <section id="duties" class="panel" hx-swap-oob={swap}>
      <h2>{me.isHost ? (me.isInCharge ? t.rooms.youHost : t.rooms.youStandIn) : t.rooms.room({ code: room.code })}</h2>
      {canSit && (
        <PostButton action={action} fields={{ me: "sit" }} primary>
          {t.rooms.join}
        </PostButton>
      )}
      {me.isHost &&
        room.stage !== "race" &&
        (me.isInCharge ? <StartForms t={t} room={room} host={me} /> : <StandInForm t={t} room={room} />)}
      {me.isHost && room.stage === "race" && (
        <PostButton action={action} fields={{ round: "end", after: String(room.round), ask: "yes" }}>
          {t.rooms.end}
        </PostButton>
      )}
      <FoldKey opens="room-sheet">{t.rooms.roomAndMembers}</FoldKey>
      <Fold t={t} id="room-sheet" title={t.rooms.roomAndMembers}>
        {me.isInCharge && <TitleForm t={t} code={room.code} title={room.title ?? ""} />}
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
      </Fold>
    </section>
  );
};
