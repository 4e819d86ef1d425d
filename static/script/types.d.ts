// The script's types. They are checked, but never sent to a browser.

type Cell = HTMLButtonElement;

/** An action, on the cell that showed `was` at the time `at`. */
interface Move {
  action: string;
  cell: Cell;
  was?: string;
  at: number;
}

/** The move that a button or a finger would make if it were lifted now. */
type Press = Pick<Move, "action" | "cell">;

/** What we use of htmx's account of one request. */
interface HtmxContext {
  request: { action: string; body: FormData };
  response?: { status: number; headers: Headers };
  /** Begins with "error" if the request failed, or its answer broke off. */
  status: string;
}

type HtmxEvent = CustomEvent<{ ctx: HtmxContext }>;

interface WindowEventMap {
  "htmx:config:request": HtmxEvent;
  "htmx:finally:request": HtmxEvent;
  "htmx:after:swap": HtmxEvent;
}
