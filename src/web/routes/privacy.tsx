import { Hono } from "hono";
import { PrivacyPage } from "../../../views/players/privacy-page.tsx";
import { contactOf } from "../../services/admin/contact.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { sendHtml } from "../send.ts";

export function privacyRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/privacy", (c) =>
    sendHtml(c, <PrivacyPage viewer={c.get("viewer")} contact={contactOf(deps)} />),
  );
}
