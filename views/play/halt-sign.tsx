import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import type { Swap } from "../ui/parts.tsx";

/** Covers a racer's board in a countdown or a freeze, and asks for the board again the moment that it is over. */
export const HaltSign: FC<{ t: Texts; game: PlayView; swap?: Swap }> = ({ t, game: { id, halt }, swap }) => {
  if (!halt) return <div id="halt" hidden hx-swap-oob={swap} />;
  const seconds = Math.ceil(halt.ms / 1000);
  return (
    <div
      id="halt"
      class="halt"
      hx-get={`/games/${id}/changes`}
      hx-trigger={`every ${Math.max(halt.ms, 50)}ms, again`}
      data-due
      hx-swap="none"
      hx-swap-oob={swap}
    >
      <p>
        <span class="spoken">{t.rooms.halts[halt.reason]({ seconds })}</span>
        <span aria-hidden="true">{t.rooms.haltSigns[halt.reason]}</span>
        <span class="countdown" data-wait={seconds} aria-hidden="true">
          <span>
            {Array.from({ length: seconds }, (_, passed) => (
              <b>{seconds - passed} </b>
            ))}
          </span>
        </span>
      </p>
    </div>
  );
};
