// The script's types. They are checked, but never sent to a browser.

type Cell = HTMLButtonElement;

type Intent = "open" | "mark" | "chord";

/** What a hand means to do to a cell. */
interface Meant {
  intent: Intent;
  cell: Cell;
}

/** One thing that the mouse, a finger, a key or the page did, and how things stood then. */
interface Input {
  /**
   * A finger or a pen: `touch`, `slide`, `lift`, `cancel`, and `hold` when the timer of a touch goes off.
   * A mouse: `point` before its first button, then `down`, `over` and `up`.
   * Anything: `click`, `menu` for a secondary action, and `key` for the key that marks.
   * The page: `scroll`, and `swap` when the board that was being pressed has gone.
   */
  type:
    | "touch"
    | "slide"
    | "hold"
    | "lift"
    | "cancel"
    | "point"
    | "down"
    | "over"
    | "up"
    | "click"
    | "menu"
    | "key"
    | "scroll"
    | "swap";
  /** For a `hold`, the time of its touch. */
  at: number;
  /** The cell that it happened on, if that can be played. */
  cell?: Cell;
  isOpen: boolean;
  tool: "open" | "flag";
  holdMs: number;
  chordsByClick: boolean;
  // These are the browser's own, as a pointer event has them.
  id: number;
  x: number;
  y: number;
  button: number;
  buttons: number;
  ctrlKey: boolean;
  detail: number;
}

/** A touch that has not ended. A spent one has made its move, or turned out not to mean one. */
interface Finger extends Input {
  phase: "pressing" | "doubtful" | "spent";
  /** Whether it has been down long enough for a long press. */
  isLong?: boolean;
}

interface Hand {
  fingers: Finger[];
  /** An armed mouse moves at its next release. A press that began `elsewhere` never does, nor events that imitate a touch. */
  mouse: "idle" | "armed" | "elsewhere" | "imitated";
  /** What the mouse would do if it were released now. */
  aim?: Meant;
  /** A doubtful tap, which counts if the browser's click follows. */
  unconfirmed?: Meant;
  scrolledAt: number;
  pressedAt: number;
  move?: Meant;
  /** Whether `move` came of a long press. */
  wasHeld?: boolean;
}

/** A game that this page has shown. `draft` has the fields that create it, until the server has answered a move. */
interface Game {
  draft?: Record<string, string>;
  /** Whether any move of it has left this page. */
  wasSent?: boolean;
}

/** An action, on the cell that showed `was` at the time `at`. */
interface Move {
  action: string;
  cell: Cell;
  game: Game;
  was?: string;
  at: number;
  /** How many moves this tab had made before it. */
  number: number;
}

/** A request that is out. One with no moves asks what has changed. */
interface Sent {
  by: Element | null;
  game: Game;
  moves: Move[];
}

/** What we use of htmx's account of one request. */
interface HtmxContext {
  sourceElement: Element;
  request: { action: string; body: FormData; signal: AbortSignal; timeout?: number };
  response?: { status: number; headers: Headers };
  /** Begins with "error" if the request failed, or its answer broke off. */
  status: string;
  /** Our own note. */
  sentAt: number;
}

type HtmxEvent = CustomEvent<{ ctx: HtmxContext }>;

interface WindowEventMap {
  "htmx:config:request": HtmxEvent;
  "htmx:before:request": HtmxEvent;
  "htmx:after:request": HtmxEvent;
  "htmx:finally:request": HtmxEvent;
  "htmx:after:swap": HtmxEvent;
  "htmx:sse:before:connection": CustomEvent<{ connection: { abortController: AbortController } }>;
  "htmx:sse:before:message": CustomEvent<{ message: { event?: string; data: string } }>;
}

interface Window {
  htmx?: { process(element: Node): void };
}
