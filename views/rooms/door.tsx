import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { RoomView } from "../../src/services/rooms/visible.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { More, PostButton, type Swap } from "../ui/parts.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { Unreachable } from "../ui/unreachable.tsx";
import type { Reach } from "../ui/viewer.ts";
import type { RoomProps } from "./props.ts";
import { startableOf } from "./starting.tsx";

export const Code: FC<{ code: string }> = ({ code }) => (
  <b class="code" translate="no">
    {[...code].map((character) => (
      <i>{character}</i>
    ))}
  </b>
);

interface DoorProps extends Pick<RoomView, "code" | "invitation"> {
  t: Texts;
  reach: Reach;
  isInCharge: boolean;
  /** Whether the form for a new match is on show. With no script, only its button takes the choices to the large view. */
  isChoosing: boolean;
}

export function doorOf({ viewer: { t, reach }, room, me: { isInCharge } }: RoomProps): DoorProps {
  const isChoosing = isInCharge && room.stage === "lobby" && !startableOf(room).next;
  return { t, reach: reach(), code: room.code, invitation: room.invitation, isInCharge, isChoosing };
}

/** The three ways in. A closed door shows none, so that nobody passes on what no longer works. */
export const Door: FC<DoorProps & { swap?: Swap }> = ({ t, reach, code, invitation, isInCharge, isChoosing, swap }) => {
  const link = `${reach.origin}/join/${invitation}`;
  return (
    <section id="door" class="panel" hx-swap-oob={swap}>
      <h2>{t.rooms.invite}</h2>
      {invitation ? (
        <>
          <Unreachable t={t} reach={reach} />
          <div class="ways-in">
            <p>{t.rooms.typeCode({ address: `${new URL(reach.origin).host}/rooms` })}</p>
            <Code code={code} />
            <QrCode link={link} label={t.rooms.qr} />
          </div>
          <CopyField t={t} id="invitation-link" label={t.rooms.link} value={link} />
        </>
      ) : (
        <p>{t.rooms.doorClosed}</p>
      )}
      <div class="actions">
        {isInCharge && (
          <PostButton action={`/rooms/${code}`} fields={{ door: invitation ? "close" : "open", ask: "yes" }}>
            {invitation ? t.rooms.closeDoor : t.rooms.openDoor}
          </PostButton>
        )}
        <span class={isChoosing ? "if-scripted" : undefined}>
          <More href={`/rooms/${code}/screen`}>{t.rooms.screen}</More>
        </span>
      </div>
    </section>
  );
};
