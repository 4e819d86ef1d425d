import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LEVEL_NAMES, levelOf } from "../../src/rules/size.ts";
import type { MemberView, RoomView } from "../../src/services/rooms/visible.ts";
import { boardName } from "../ui/names.tsx";
import { HiddenFields, type Swap } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { LengthFields, NextButton, type Startable, StartButton, startableOf } from "./starting.tsx";

interface Props {
  t: Texts;
  room: Startable;
  /** Undefined for anyone but the host. */
  host: Pick<MemberView, "isNamed"> | undefined;
}

export function screenControlsOf({
  viewer: { t },
  room,
  me,
}: {
  viewer: Viewer;
  room: RoomView;
  me?: MemberView;
}): Props {
  return { t, room: startableOf(room), host: me?.isHost ? { isNamed: me.isNamed } : undefined };
}

/** A custom board has no level to choose, and is kept as it is. */
const MatchFields: FC<Props> = ({ t, room }) => (
  <div id="choices" class="custom" hx-morph-skip>
    {levelOf(room.size) ? (
      <label>
        {t.site.level}
        <select name="level">
          {LEVEL_NAMES.map((level) => (
            <option value={level} selected={level === levelOf(room.size)}>
              {t.site.levels[level]}
            </option>
          ))}
        </select>
      </label>
    ) : (
      boardName(t, room.size)
    )}
    <LengthFields t={t} room={room} />
  </div>
);

const Buttons: FC<Props> = (props) => {
  const { t, room } = props;
  if (room.next) return <NextButton t={t} room={room} />;
  if (room.stage === "race") {
    return (
      <>
        <HiddenFields fields={{ after: String(room.round), ask: "yes" }} />
        <button type="submit" name="round" value="end">
          {t.rooms.end}
        </button>
      </>
    );
  }
  return (
    <>
      {room.play === "race" && <MatchFields {...props} />}
      <StartButton t={t} room={room} text={room.stage === "together" ? t.rooms.next : t.rooms.start} />
    </>
  );
};

/** The large view's buttons, in the host's browser alone. */
export const ScreenControls: FC<Props & { swap?: Swap }> = (props) => {
  const { room, host, swap } = props;
  return (
    <div id="screen-controls" class="in-reach" hx-swap-oob={swap}>
      {host && (
        <form method="post" action={`/rooms/${room.code}/screen`}>
          {/* A host who starts from here and has given no name has not chosen to race. */}
          {!host.isNamed && room.play === "race" && <HiddenFields fields={{ me: "watch" }} />}
          <Buttons {...props} />
        </form>
      )}
    </div>
  );
};
