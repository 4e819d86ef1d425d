import type { FC } from "hono/jsx";
import { LRUCache } from "lru-cache";
import { encode } from "uqr";
import type { Texts } from "../../src/i18n/index.ts";
import type { RoomView } from "../../src/services/rooms/visible.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { More, PostButton, type Swap } from "../ui/parts.tsx";
import type { RoomProps } from "./props.ts";

/** Every member's page draws the same code, and encoding it takes milliseconds. */
const drawings = new LRUCache<string, { size: number; path: string }>({
  max: 200,
  memoMethod: (link) => {
    const { size, data } = encode(link, { border: 4 });
    const strokes = data.flatMap((row, y) =>
      [...row.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
    );
    return { size, path: strokes.join("") };
  },
});

/** Black on white in both themes, which is what cameras read best. */
export const QrCode: FC<{ link: string; label: string }> = ({ link, label }) => {
  const { size, path } = drawings.memo(link);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
};

export const Code: FC<{ code: string }> = ({ code }) => (
  <b class="code" translate="no">
    {[...code].map((character) => (
      <i>{character}</i>
    ))}
  </b>
);

interface DoorProps extends Pick<RoomView, "code" | "invitation"> {
  t: Texts;
  origin: string;
  isHost: boolean;
}

export function doorOf({ viewer: { t, origin }, room: { code, invitation }, me }: RoomProps): DoorProps {
  return { t, origin, code, invitation, isHost: me.isHost };
}

/** The three ways in. A closed door shows none, so that nobody passes on what no longer works. */
export const Door: FC<DoorProps & { swap?: Swap }> = ({ t, origin, code, invitation, isHost, swap }) => {
  const link = `${origin}/join/${invitation}`;
  return (
    <section id="door" class="panel" hx-swap-oob={swap}>
      <h2>{t.rooms.invite}</h2>
      {invitation ? (
        <>
          <div class="ways-in">
            <p>{t.rooms.typeCode(`${new URL(origin).host}/rooms`)}</p>
            <Code code={code} />
            <QrCode link={link} label={t.rooms.qr} />
          </div>
          <CopyField t={t} id="invitation-link" label={t.rooms.link} value={link} />
        </>
      ) : (
        <p>{t.rooms.doorClosed}</p>
      )}
      <div class="actions">
        {isHost && (
          <PostButton action={`/rooms/${code}`} fields={{ door: invitation ? "close" : "open", ask: "yes" }}>
            {invitation ? t.rooms.closeDoor : t.rooms.openDoor}
          </PostButton>
        )}
        <More href={`/rooms/${code}/screen`}>{t.rooms.screen}</More>
      </div>
    </section>
  );
};
