import type { HttpBindings } from "@hono/node-server";
import type { Child } from "hono/jsx";
import type { RequestIdVariables } from "hono/request-id";
import type { Viewer } from "../../views/ui/viewer.ts";
import type { Visitor } from "../services/visitors/visitors.ts";
import type { HeldBytes } from "./held-bytes.ts";

/** What each request carries. */
export interface Env {
  /** Node's own request and response. `app.request()` has neither. */
  Bindings: Partial<HttpBindings>;
  Variables: RequestIdVariables & {
    visitor: Visitor;
    viewer: Viewer;
    /** Whom the limits apply to. */
    address: string;
    heldBytes: HeldBytes;
    /** Settles when the answer has been made, whether or not its sender is still there. */
    handled: Promise<void>;
    /** A form, as it was sent. */
    body: string;
    /** The form to show again if this request is refused, so that nothing typed is lost. */
    retry?: Child;
  };
}
