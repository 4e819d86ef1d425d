import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { PLAYS } from "../../src/rules/rooms.ts";
import { LEVEL_NAMES, levelOf, MODES } from "../../src/rules/size.ts";
import type { MemberView, RoomSummary, RoomView } from "../../src/services/rooms/visible.ts";
import { SizeFields } from "../play/levels.tsx";
import { Details, HiddenFields, PostButton, type Swap } from "../ui/parts.tsx";
import type { RoomProps } from "./props.ts";

type Role = Pick<MemberView, "id" | "name" | "isChosen">;

interface DutiesProps {
  t: Texts;
  room: RoomSummary & Pick<RoomView, "round" | "stage">;
  me: Pick<MemberView, "isHost" | "isWatching">;
  /** The other members, for the host alone. */
  others: readonly Role[];
  canResetPoints: boolean;
}

/** It leaves out who is here just now, which changes often and must not redraw the host's forms. */
export function dutiesOf({ viewer: { t }, room, me }: RoomProps): DutiesProps {
  const [{ code, play, size, mode, round, stage }, { isHost, isWatching }] = [room, me];
  const managed = isHost ? room.members : [];
  return {
    t,
    room: { code, play, size, mode, round, stage },
    me: { isHost, isWatching },
    others: managed.filter(({ id }) => id !== me.id).map(({ id, name, isChosen }) => ({ id, name, isChosen })),
    canResetPoints: managed.some(({ points }) => points > 0),
  };
}

const Options: FC<{ legend: string; name: string; chosen: string; options: [value: string, text: string][] }> = (
  props,
) => (
  <fieldset class="options">
    <legend>{props.legend}</legend>
    {props.options.map(([value, text]) => (
      <label>
        <input type="radio" name={props.name} value={value} checked={value === props.chosen} />
        {text}
      </label>
    ))}
  </fieldset>
);

/** The stream leaves it alone, so that someone who joins does not undo what the host has just chosen. */
const NextRoundForm: FC<DutiesProps> = ({ t, room }) => {
  const level = levelOf(room.size) ?? "custom";
  const levels = LEVEL_NAMES.map((each): [string, string] => [each, t.site.levels[each]]);
  return (
    <form id="next-round" class="stack" method="post" action={`/rooms/${room.code}`} hx-morph-skip>
      <HiddenFields fields={{ after: String(room.round), ask: "yes" }} />
      <button type="submit" name="round" value="start" class="primary">
        {t.rooms.start(room.round + 1)}
      </button>
      <Options
        legend={t.rooms.way}
        name="play"
        chosen={room.play}
        options={PLAYS.map((play) => [play, t.rooms.plays[play]])}
      />
      <Options legend={t.site.level} name="level" chosen={level} options={[...levels, ["custom", t.site.custom]]} />
      <Details summary={t.rooms.moreChoices} open={level === "custom"}>
        <div class="custom">
          <SizeFields t={t} size={room.size} />
        </div>
        <Options
          legend={t.rooms.modeTogether}
          name="mode"
          chosen={room.mode}
          options={MODES.map((mode) => [mode, t.site.modes[mode]])}
        />
      </Details>
    </form>
  );
};

const MemberActs: FC<DutiesProps> = ({ t, room, others }) => (
  <form id="member-acts" class="stack" method="post" action={`/rooms/${room.code}`}>
    {others.map(({ id, name, isChosen }) => (
      <p id={`member-${id}`} class="actions member">
        <bdi>{name}</bdi>
        {/* Someone who only stands in for the chosen host cannot hand the room on. */}
        {!others.some((other) => other.isChosen) && (
          <button type="submit" name="host" value={id} aria-label={`${t.rooms.makeHost}: ${name}`}>
            {t.rooms.makeHost}
          </button>
        )}
        {!isChosen && (
          <button type="submit" name="remove" value={id} aria-label={`${t.rooms.remove}: ${name}`}>
            {t.rooms.remove}
          </button>
        )}
      </p>
    ))}
    <small>{t.rooms.removalLasts}</small>
  </form>
);

/** What a member can do to the room. For its host, that includes starting and ending rounds. */
export const Duties: FC<DutiesProps & { swap?: Swap }> = (props) => {
  const { t, room, me, others, canResetPoints, swap } = props;
  const action = `/rooms/${room.code}`;
  return (
    <section id="duties" class="panel" hx-swap-oob={swap}>
      <h2>{me.isHost ? t.rooms.youHost : t.rooms.room(room.code)}</h2>
      {me.isHost && room.stage !== "race" && <NextRoundForm {...props} />}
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
          <PostButton action={action} fields={{ points: "reset" }}>
            {t.rooms.resetPoints}
          </PostButton>
        )}
        {room.play === "race" && (
          <PostButton action={action} fields={{ me: me.isWatching ? "race" : "watch" }}>
            {me.isWatching ? t.rooms.takePart : t.rooms.onlyWatch}
          </PostButton>
        )}
        <PostButton action={action} fields={{ me: "leave" }}>
          {t.rooms.leave}
        </PostButton>
      </div>
    </section>
  );
};
