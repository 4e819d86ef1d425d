import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { GameView, SeatView } from "../../src/services/games/visible.ts";
import { PlayerName } from "../ui/names.tsx";
import type { Swap } from "../ui/parts.tsx";

interface Props {
  t: Texts;
  seats: readonly SeatView[] | undefined;
  /** A room's members also see who is here, and who is its host. */
  members?: readonly { seat: number | undefined; isHost: boolean; presence: "here" | "away" | "gone" }[];
  swap?: Swap;
}

/** Who plays a board together, and what each has done. */
export const Seats: FC<Props> = ({ t, seats, members, swap }) => (
  <div id="members" hx-swap-oob={swap}>
    {seats && (
      <section class="panel">
        <h2>{t.rooms.together}</h2>
        <ul>
          {seats.map(({ name, seat, departure, movedLast, opened }) => {
            const member = members?.find((each) => each.seat === seat);
            const presence = departure ? t.rooms[departure] : member && t.rooms[member.presence];
            const facts = [
              member?.isHost && t.rooms.host,
              presence,
              opened !== null && t.rooms.opened({ cells: opened }),
            ];
            return (
              <li>
                <PlayerName t={t} name={name} /> <small>{facts.filter(Boolean).join(" · ")}</small>{" "}
                {movedLast && <span class="badge">{t.rooms.movedLast}</span>}
              </li>
            );
          })}
        </ul>
      </section>
    )}
  </div>
);

/** The face and the result's button submit this form, which cannot be inside the board's own. */
export const NextBoardForm: FC<{ game: GameView }> = ({ game }) => (
  <form id="next-board" method="post" action={`/games/${game.id}/next`} hidden>
    <input type="hidden" name="ask" value="yes" />
  </form>
);

export const MovedOnBanner: FC<{ t: Texts }> = ({ t }) => (
  <p class="banner">
    {t.rooms.movedOn}{" "}
    <button type="submit" class="button primary" form="next-board">
      {t.rooms.follow}
    </button>
  </p>
);
