import type { HttpBindings } from "@hono/node-server";
import type { Child } from "hono/jsx";
import type { RequestIdVariables } from "hono/request-id";
import type { Viewer } from "../../views/ui/viewer.ts";
import type { Visitor } from "../services/visitors/visitors.ts";
import type { Body } from "./fields/body.ts";

/** What each request carries. */
export interface Env {
  /** Node's own request and response. `app.request()` has neither. */
  Bindings: Partial<HttpBindings>;
  Variables: RequestIdVariables & {
    visitor: Visitor;
    viewer: Viewer;
    /** Once it has been read. */
    body?: Body;
    /** The form to show again if this request is refused, so that nothing typed is lost. */
    retry?: Child;
  };
}
