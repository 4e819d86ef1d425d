import { Hono } from "hono";
import * as v from "valibot";
import { NameForm } from "../../../views/players/name-form.tsx";
import { SettingsPage } from "../../../views/players/settings-page.tsx";
import { LANGUAGE_CHOICES, THEMES, ZOOMS } from "../../rules/settings.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { changeSettings, rename } from "../../services/players/visitors.ts";
import type { Env } from "../env.ts";
import { checked, formOf, localPath, oneOf, onOrOff, previousPage } from "../fields/fields.ts";
import { sendHtml } from "../send.ts";

/** A field that is left out keeps its value. */
const SettingsForm = v.partial(
  v.object({
    theme: oneOf(THEMES),
    zoom: oneOf(ZOOMS),
    language: oneOf(LANGUAGE_CHOICES),
    questionMarks: onOrOff,
    sound: onOrOff,
    music: onOrOff,
  }),
);

export function preferenceRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .post("/name", async (c) => {
      const { name = "", back } = await formOf(c);
      c.set("retry", <NameForm t={c.get("viewer").t} value={name} back={localPath(back)} />);
      rename(deps, c.get("visitor"), name);
      return c.redirect(localPath(back), 303);
    })
    .get("/settings", (c) =>
      sendHtml(c, <SettingsPage viewer={c.get("viewer")} back={previousPage(c, c.get("viewer").origin)} />),
    )
    .post("/settings", async (c) => {
      const fields = await formOf(c);
      changeSettings(deps, c.get("visitor"), checked(SettingsForm, fields));
      return c.redirect(localPath(fields.back ?? previousPage(c, c.get("viewer").origin)), 303);
    });
}
