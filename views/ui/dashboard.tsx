import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { isOver, minesLeft } from "../../src/rules/cell.ts";
import type { BoardView } from "../../src/services/play/visible.ts";
import { Icon } from "./icon.tsx";
import type { Swap } from "./parts.tsx";

interface Props {
  t: Texts;
  board: BoardView;
  swap?: Swap;
  /** Whether the board is a past position, whose clock does not run. */
  still?: boolean;
  /** Whether the clock shows only dashes until the end. */
  hidesClock?: boolean;
}

const CLOCK_STOPS_AT_MS = 999_000;

function threeDigits(value: number): string {
  return value < 0 ? `-${String(Math.min(-value, 99)).padStart(2, "0")}` : String(value).padStart(3, "0");
}

const DASHES = "---";

/** Each digit is text, and the stylesheet draws it. */
const Digits: FC<{ shown: string }> = ({ shown }) => (
  <>
    {[...shown].map((digit) => (
      <i data-digit={digit}>{digit}</i>
    ))}
  </>
);

export const Counter: FC<Props> = ({ t, board, swap }) => {
  const left = board.minesLeft ?? minesLeft(board.size.mines, board.cells);
  return (
    <span
      id="counter"
      class="digits counter"
      role="img"
      aria-label={t.play.minesLeft({ count: left })}
      hx-swap-oob={swap}
    >
      <Digits shown={threeDigits(left)} />
    </span>
  );
};

/** A running clock is a CSS animation, started as far in as the server's clock is. */
const Clock: FC<Props> = ({ board, still, hidesClock }) => {
  const isHidden = hidesClock && !isOver(board.status);
  const ms = Math.min(board.clockMs, CLOCK_STOPS_AT_MS);
  const running = board.status === "playing" &&
    !still &&
    !isHidden && {
      "data-hundreds": Math.floor(ms / 100_000),
      "data-seconds": Math.floor(ms / 1000) % 100,
      "data-tenths": Math.floor(ms / 100) % 10,
    };
  return (
    <span id="clock" class="digits" aria-hidden="true" {...running}>
      <Digits shown={isHidden ? DASHES : threeDigits(Math.floor(ms / 1000))} />
    </span>
  );
};

export const Dashboard: FC<Props & { face: Child }> = ({ t, board, swap, still, hidesClock, face }) => (
  <div id="dashboard" class="dashboard" data-status={board.status} hx-swap-oob={swap}>
    <Icon name="mines-left" />
    <Counter t={t} board={board} />
    {face}
    <Clock t={t} board={board} still={still} hidesClock={hidesClock} />
    <Icon name="timer" />
  </div>
);

/** What the counter and the clock read before the first move. It holds no text, which a text browser would show. */
export const FreshDials: FC<{ t: Texts; mines: number; hidesClock: boolean }> = ({ t, mines, hidesClock }) => (
  <>
    {Object.entries({ counter: threeDigits(mines), clock: hidesClock ? DASHES : threeDigits(0) }).map(
      ([id, digits]) => (
        <span data-for={id} data-label={id === "counter" ? t.play.minesLeft({ count: mines }) : undefined}>
          {[...digits].map((digit) => (
            <i data-digit={digit} />
          ))}
        </span>
      ),
    )}
  </>
);

/** The instruments of no game, to show what a skin looks like. */
export const SampleDashboard: FC = () => (
  <span class="dashboard">
    <Icon name="mines-left" />
    <span class="digits counter">
      <Digits shown="003" />
    </span>
    <span class="face" />
    <span class="digits">
      <Digits shown="012" />
    </span>
    <Icon name="timer" />
  </span>
);
