import type { FC } from "hono/jsx";
import { PLAYS } from "../../src/rules/rooms.ts";
import { LEVEL_NAMES, levelOf, MODES } from "../../src/rules/size.ts";
import type { MemberView, RoomView } from "../../src/services/rooms/visible.ts";
import { SizeFields } from "../play/levels.tsx";
import { HiddenFields, PostButton } from "../ui/parts.tsx";
import type { RoomProps } from "./props.ts";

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
const NextRoundForm: FC<RoomProps> = ({ viewer: { t }, room }) => {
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
      <details open={level === "custom"}>
        <summary>{t.rooms.moreChoices}</summary>
        <div class="custom">
          <SizeFields t={t} size={room.size} />
        </div>
        <Options
          legend={t.rooms.modeTogether}
          name="mode"
          chosen={room.mode}
          options={MODES.map((mode) => [mode, t.site.modes[mode]])}
        />
      </details>
    </form>
  );
};

function isStandIn({ members }: RoomView, me: MemberView): boolean {
  return !me.isChosen && members.some(({ isChosen }) => isChosen);
}

const MemberActs: FC<RoomProps> = ({ viewer: { t }, room, me }) => (
  <form id="member-acts" class="stack" method="post" action={`/rooms/${room.code}`}>
    {room.members
      .filter(({ id }) => id !== me.id)
      .map(({ id, name, isChosen }) => (
        <p id={`member-${id}`} class="actions member">
          <bdi>{name}</bdi>
          {!isStandIn(room, me) && (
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
export const Duties: FC<RoomProps> = (props) => {
  const {
    viewer: { t },
    room,
    me,
    swap,
  } = props;
  const action = `/rooms/${room.code}`;
  return (
    <section id="duties" class="card" hx-swap-oob={swap}>
      <h2>{me.isHost ? t.rooms.youHost : t.rooms.room(room.code)}</h2>
      {me.isHost && room.stage !== "race" && <NextRoundForm {...props} />}
      {me.isHost && room.stage === "race" && (
        <PostButton action={action} fields={{ round: "end", after: String(room.round), ask: "yes" }}>
          {t.rooms.end}
        </PostButton>
      )}
      {me.isHost && room.members.length > 1 && (
        <details id="manage">
          <summary>{t.rooms.manage}</summary>
          <MemberActs {...props} />
        </details>
      )}
      <div class="actions">
        {me.isHost && room.members.some(({ points }) => points > 0) && (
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
