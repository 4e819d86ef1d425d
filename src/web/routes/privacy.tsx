import { Hono } from "hono";
import { PrivacyPage } from "../../../views/players/privacy-page.tsx";
import { contactOf } from "../../services/admin/contact.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";

export function privacyRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/privacy", (c) =>
    c.html(<PrivacyPage viewer={c.get("viewer")} contact={contactOf(deps)} />),
  );
}
