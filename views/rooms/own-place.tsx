import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { RoomView } from "../../src/services/rooms/visible.ts";
import type { Swap } from "../ui/parts.tsx";

export interface OwnPlaceProps {
  t: Texts;
  room: RoomView;
  ownId: number;
  version?: number;
  swap?: Swap;
}

/**
 * A racer's line of the standings. It stands in the toolbar, which stays in view on a phone when the table does not.
 * `version` is that of their game, and tells their second tab that its board is behind.
 */
export const OwnPlace: FC<OwnPlaceProps> = ({ t, room: { stage, standings, endsIn }, ownId, swap, version }) => {
  const own = standings.find(({ person }) => person.id === ownId);
  if (!own || stage !== "race") return null;
  const racers = standings.filter(({ rank }) => rank !== null).length;
  return (
    <p id="own-place" data-version={version} hx-swap-oob={swap}>
      <b class="own-rank">{own.rank === null ? t.rooms.noPlace : t.rooms.place({ rank: own.rank, racers })}</b>{" "}
      {own.rank && (endsIn === null ? t.daily.cleared({ percent: own.percent }) : t.rooms.endsIn({ seconds: endsIn }))}
    </p>
  );
};
