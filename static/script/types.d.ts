// The script's types. They are checked, but never sent to a browser.

type Cell = HTMLButtonElement;

/** The move that a button or a finger would make if it were lifted now. */
interface Press {
  action: string;
  cell: Cell;
}

/** An action, on the cell that showed `was` at the time `at`. */
interface Move extends Press {
  was?: string;
  at: number;
}

/** A request that waits in the queue among the moves, named by the id of the element that makes it. */
type Errand = "face" | "refresh";

type Queued = Move | Errand;

/** A finger on a cell. A spent one has made its move, or turned out not to mean one. */
interface Finger {
  down: PointerEvent;
  cell: Cell;
  isSpent: boolean;
}

/** What we use of htmx's account of one request. */
interface HtmxContext {
  sourceElement: Element;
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
  "htmx:sse:before:connection": CustomEvent<{ connection: { abortController: AbortController } }>;
  "htmx:sse:before:message": CustomEvent<{ message: { data: string } }>;
}

interface Window {
  htmx?: { process(element: Node): void };
}
