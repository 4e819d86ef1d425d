// What a member's other pages show of the room that they came from.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { RoomCall } from "../../src/services/rooms/visible.ts";
import { Icon } from "./icon.tsx";
import type { Swap } from "./parts.tsx";

export const WayToRoom: FC<{ t: Texts; call: RoomCall }> = ({ t, call }) => (
  <a
    id="to-room"
    class="button"
    href={`/rooms/${call.code}`}
    aria-label={t.site.labelled({ label: t.rooms.backToRoom, value: call.title ?? call.code })}
  >
    <Icon name="users" />
    <span>{call.title ?? call.code}</span>
  </a>
);

/** It asks often enough to hear of a race within its countdown. With no call, the member has left, and it asks no more. */
export const Call: FC<{ t: Texts; call: RoomCall | undefined; swap?: Swap }> = ({ t, call, swap }) => {
  const path = `/rooms/${call?.code}`;
  return (
    <div id="call" role="alert" hx-swap-oob={swap}>
      {call?.isCalling && (
        <p>
          {t.rooms.calling}
          <a class="button primary" href={path}>
            {t.rooms.join}
          </a>
          <button type="button" class="quiet if-scripted" hx-get={`${path}/call?after=${call.round}`} hx-swap="none">
            <Icon name="x" />
            <span class="spoken">{t.welcome.dismiss}</span>
          </button>
        </p>
      )}
      {call && (
        <span
          id={`call-${call.after}-${call.isCalling}`}
          hidden
          data-poll
          hx-get={`${path}/call?after=${call.after}&calling=${call.isCalling}`}
          hx-trigger="every 2s"
          hx-swap="none"
        />
      )}
    </div>
  );
};
