import type { Context } from "hono";
import { Hono } from "hono";
import { raw } from "hono/html";
import { stream } from "hono/streaming";
import * as v from "valibot";
import type { Act } from "../../../views/players/account.tsx";
import { ProfilePage } from "../../../views/players/profile-page.tsx";
import { AdoptPage, PasteLinkForm, PlayedBeforePage, SecretLinkPage } from "../../../views/players/secret-link.tsx";
import { SettingsPage } from "../../../views/players/settings-page.tsx";
import { NameForm } from "../../../views/visitors/name-form.tsx";
import { LANGUAGES } from "../../i18n/languages.ts";
import { Refusal } from "../../rules/refusal.ts";
import { CHORD_WAYS, HOLD_TIMES, SKINS, THEMES, ZOOMS } from "../../rules/settings.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { dismissGame } from "../../services/drafts/drafts.ts";
import { gamesAsCsv } from "../../services/players/download.ts";
import {
  adoptSecretLink,
  createSecretLink,
  deleteEverything,
  previewSecretLink,
  revokeSecretLink,
} from "../../services/players/identity.ts";
import { showProfile } from "../../services/players/profiles.ts";
import { newToken } from "../../services/tokens.ts";
import { checkStamp } from "../../services/visitors/stamps.ts";
import { changeSettings, rename } from "../../services/visitors/visitors.ts";
import type { Env } from "../env.ts";
import { accountFormOf } from "../fields/account.ts";
import { formOf } from "../fields/body.ts";
import { checked, localPath, oneOf, onOrOff, previousPage, wholeNumber } from "../fields/fields.ts";
import { isHtmx } from "../htmx.ts";
import { askedLanguage, forgetLinkedLanguage } from "../language.ts";
import { sendCookie } from "../middleware/session.ts";
import { sendHtml } from "../send.ts";
import { wayBack } from "../way-back.ts";

const Confirmation = v.object({ confirm: oneOf(["yes"]) });
const LinkForm = v.partial(v.object({ key: v.string(), version: wholeNumber }));

/** A field that is left out keeps its value. */
const SettingsForm = v.partial(
  v.object({
    theme: oneOf(THEMES),
    skin: oneOf(SKINS),
    zoom: oneOf(ZOOMS),
    language: oneOf(["auto", ...LANGUAGES.map(({ tag }) => tag)]),
    hold: oneOf(HOLD_TIMES),
    questionMarks: onOrOff,
    chord: oneOf(CHORD_WAYS),
    dim: onOrOff,
    quickFlags: onOrOff,
    noFlags: onOrOff,
    hideClock: onOrOff,
    sound: onOrOff,
    music: onOrOff,
    followable: onOrOff,
  }),
);

/** After an act, the player's page says what it did. */
function toOwnPage(c: Context<Env>, done: Act): Response {
  return c.redirect(`/me?done=${done}`, 303);
}

export function playerRoutes(deps: Dependencies): Hono<Env> {
  function profilePage(c: Context<Env>, id: string | undefined): Response {
    const profile = id === undefined ? null : showProfile(deps, c.get("visitor"), id, c.req.query("chart"));
    return sendHtml(c, <ProfilePage viewer={c.get("viewer")} profile={profile} done={c.req.query("done")} />);
  }

  return new Hono<Env>()
    .get("/players/:id", (c) => profilePage(c, c.req.param("id")))
    .get("/me", (c) => profilePage(c, c.get("visitor").player?.publicId))
    .get("/me/games.csv", (c) => {
      checkStamp(c.get("visitor"), c.req.query("player"));
      c.header("Content-Type", "text/csv; charset=utf-8");
      c.header("Content-Disposition", 'attachment; filename="hypermines-games.csv"');
      return stream(c, async (body) => {
        for await (const lines of gamesAsCsv(deps, c.get("visitor"))) {
          if (body.aborted) return;
          await body.write(lines);
        }
      });
    })
    .post("/me/link", async (c) => {
      const token = await createSecretLink(deps, c.get("visitor"), checked(LinkForm, await accountFormOf(c)));
      return sendHtml(c, <SecretLinkPage viewer={c.get("viewer")} token={token} />);
    })
    .post("/me/link/revoke", async (c) => {
      await accountFormOf(c);
      await revokeSecretLink(deps, c.get("visitor"));
      return toOwnPage(c, "revoked");
    })
    .post("/me/delete", async (c) => {
      checked(Confirmation, await accountFormOf(c));
      await deleteEverything(deps, c.get("visitor"));
      sendCookie(c, newToken());
      return toOwnPage(c, "deleted");
    })
    .get("/identity", (c) => sendHtml(c, <PlayedBeforePage viewer={c.get("viewer")} />))
    .post("/identity", async (c) => {
      const { link = "" } = await formOf(c);
      c.set("retry", <PasteLinkForm t={c.get("viewer").t} link={link} />);
      const [, token] = /(?:\/identity\/|^)([\w-]{22})(?![\w-])/.exec(link.trim()) ?? [];
      if (!token) throw new Refusal("notSecretLink");
      previewSecretLink(deps, c.get("visitor"), token);
      return c.redirect(`/identity/${token}`, 303);
    })
    .get("/identity/:token", (c) => {
      const token = c.req.param("token");
      return sendHtml(
        c,
        <AdoptPage viewer={c.get("viewer")} token={token} {...previewSecretLink(deps, c.get("visitor"), token)} />,
      );
    })
    .post("/identity/:token", async (c) => {
      const { player } = await formOf(c);
      sendCookie(c, await adoptSecretLink(deps, c.get("visitor"), c.req.param("token"), player));
      return toOwnPage(c, "adopted");
    })
    .post("/name", async (c) => {
      const { name = "", back, player } = await formOf(c);
      // A form that is refused twice comes from this same address, which has no page.
      if (back) c.set("viewer", { ...c.get("viewer"), formPage: localPath(back) });
      c.set("retry", <NameForm viewer={c.get("viewer")} value={name} back={localPath(back)} />);
      checkStamp(c.get("visitor"), player);
      await rename(deps, c.get("visitor"), name);
      return back === "/me" ? toOwnPage(c, "renamed") : c.redirect(localPath(back), 303);
    })
    .post("/games/:id/dismiss", async (c) => {
      await dismissGame(deps, c.get("visitor"), c.req.param("id"));
      return isHtmx(c) ? sendHtml(c, raw("")) : c.redirect("/", 303);
    })
    .get("/settings", (c) => {
      const { viewer } = c.var;
      // A link's language is in force until the player picks another, so that is the one to show as chosen.
      const settings = { ...viewer.settings, language: askedLanguage(c, viewer.settings)?.tag ?? "auto" };
      return sendHtml(c, <SettingsPage viewer={{ ...viewer, settings }} back={wayBack(deps, c)} />);
    })
    .post("/settings", async (c) => {
      const fields = await accountFormOf(c);
      await changeSettings(deps, c.get("visitor"), checked(SettingsForm, fields));
      // The script has shown the change already.
      if (isHtmx(c)) return c.body(null, 204);
      const back = localPath(fields.back ?? previousPage(c, c.get("viewer").origin));
      return c.redirect(fields.language ? localPath(forgetLinkedLanguage(c, back)) : back, 303);
    });
}
