import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Child } from "hono/jsx";
import type { Viewer } from "../../views/ui/viewer.ts";
import type { Visitor } from "../services/players/visitors.ts";

/** What our middleware leaves on each request. */
export interface Env {
  Bindings: HttpBindings;
  Variables: {
    requestId: string;
    visitor: Visitor;
    viewer: Viewer;
    /** The form to show again if this request is refused, so that nothing typed is lost. */
    retry?: Child;
  };
}

export function isHtmx(c: Context<Env>): boolean {
  return c.req.header("HX-Request") === "true";
}
