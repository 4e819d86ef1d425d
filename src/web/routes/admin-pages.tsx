import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type * as v from "valibot";
import { type Desk, SignInPage } from "../../../views/admin/frame.tsx";
import { scoresUrl, withQuery } from "../../../views/admin/links.ts";
import { LogPage } from "../../../views/admin/log-page.tsx";
import { PlayersPage } from "../../../views/admin/players-page.tsx";
import { QueuePage } from "../../../views/admin/queue-page.tsx";
import { RoomsPage } from "../../../views/admin/rooms-page.tsx";
import { ScoresPage } from "../../../views/admin/scores-page.tsx";
import { SettingsPage, SiteForm } from "../../../views/admin/settings-page.tsx";
import { USUAL_ACCENT } from "../../rules/branding.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import { LIMITS } from "../../rules/limits.ts";
import { contactOf } from "../../services/admin/contact.ts";
import {
  findActRow,
  listPlayers,
  listRooms,
  namedBy,
  showLog,
  showQueue,
  showScores,
} from "../../services/admin/lists.ts";
import { actOnBatch, actOnPlayers, actOnScores, resetTitle, undo } from "../../services/admin/moderation.ts";
import { refusedWordsOf } from "../../services/admin/refused-words.ts";
import { checkOwner, checkOwnerLink, signIn, signOut, signOutEverywhere } from "../../services/admin/sign-in.ts";
import { changeSite, showSite } from "../../services/admin/site.ts";
import { statsOf } from "../../services/admin/stats.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { scoredReplayFrame } from "../../services/replays/replays.ts";
import type { Env } from "../env.ts";
import { ActForm, ActId, LogQuery, PlayersQuery, ScoresQuery, SiteFields } from "../fields/admin.ts";
import { formOf } from "../fields/body.ts";
import { checked, localPath } from "../fields/fields.ts";
import { sendHtml } from "../send.ts";
import { answerWithFrame } from "./replays.tsx";

/** It is apart from the player's cookie, and is sent to these pages alone. */
const COOKIE = "owner";
const COOKIE_SCOPE = { path: "/admin", httpOnly: true, sameSite: "Lax" } as const;

function cookieOf(c: Context<Env>): string {
  return getCookie(c, COOKIE) ?? "";
}

/** Goes back to the form's page, which then says what was done. */
function backWith(c: Context<Env>, back: string | undefined, done: number | "unchanged" | "saved"): Response {
  return c.redirect(withQuery(back?.startsWith("/admin") ? localPath(back) : "/admin", { done }), 303);
}

export function adminPageRoutes(deps: Dependencies): Hono<Env> {
  function deskOf(c: Context<Env>): Desk {
    const viewer = c.get("viewer");
    const done = c.req.query("done");
    return {
      viewer: { ...viewer, here: withQuery(viewer.here, { done: undefined }) },
      outcome: done === "unchanged" || done === "saved" ? done : done ? findActRow(deps, Number(done)) : undefined,
    };
  }

  function act(form: v.InferOutput<typeof ActForm>): Promise<number | undefined> {
    if (form.kind === "resetTitle") return resetTitle(deps, form.room);
    if ("player" in form) return actOnPlayers(deps, form.kind, [form.player]);
    return form.game === undefined ? actOnBatch(deps, form.kind, form) : actOnScores(deps, form.kind, [form.game]);
  }

  return (
    new Hono<Env>()
      .get("/link/:token", (c) => {
        checkOwnerLink(deps, c.req.param("token"));
        return sendHtml(c, <SignInPage viewer={c.get("viewer")} action={c.req.path} />);
      })
      .post("/link/:token", async (c) => {
        const secure = c.get("viewer").origin.startsWith("https:");
        const maxAge = (LIMITS.ownerSignInDays * DAY_MS) / 1000;
        setCookie(c, COOKIE, await signIn(deps, c.req.param("token")), { ...COOKIE_SCOPE, secure, maxAge });
        return c.redirect("/admin", 303);
      })
      // Everything below is the owner's alone.
      .use((c, next) => {
        checkOwner(deps, cookieOf(c));
        return next();
      })
      .get("/", async (c) =>
        sendHtml(c, <QueuePage {...deskOf(c)} queue={await showQueue(deps)} stats={statsOf(deps)} />),
      )
      .get("/scores", async (c) =>
        sendHtml(c, <ScoresPage {...deskOf(c)} view={await showScores(deps, checked(ScoresQuery, c.req.query()))} />),
      )
      .get("/players", async (c) => {
        const { before, ...search } = checked(PlayersQuery, c.req.query());
        const named = search.name && namedBy(deps, search.name);
        if (named) return c.redirect(scoresUrl(named), 303);
        return sendHtml(
          c,
          <PlayersPage {...deskOf(c)} {...search} players={await listPlayers(deps, search, before)} />,
        );
      })
      .get("/rooms", (c) => {
        const { name, before } = checked(PlayersQuery, c.req.query());
        return sendHtml(c, <RoomsPage {...deskOf(c)} name={name} rooms={listRooms(deps, name, before)} />);
      })
      .get("/replays/:id", (c) =>
        answerWithFrame(c, (request) => scoredReplayFrame(deps, c.get("visitor"), c.req.param("id"), request)),
      )
      .get("/log", (c) =>
        sendHtml(c, <LogPage {...deskOf(c)} log={showLog(deps, checked(LogQuery, c.req.query()).before)} />),
      )
      .post("/acts", async (c) => {
        const fields = await formOf(c);
        const done = await act(checked(ActForm, fields));
        // A restored score may be due a check.
        deps.checkLuckSoon();
        return backWith(c, fields.back, done ?? "unchanged");
      })
      .post("/acts/:id/undo", async (c) => {
        const { id } = checked(ActId, c.req.param());
        await undo(deps, id);
        return backWith(c, (await formOf(c)).back, id);
      })
      .get("/settings", (c) =>
        sendHtml(
          c,
          <SettingsPage
            {...deskOf(c)}
            site={{ ...showSite(deps), words: refusedWordsOf(deps), contact: contactOf(deps) }}
          />,
        ),
      )
      .post("/site", async (c) => {
        const { usualAccent, ...typed } = checked(SiteFields, await formOf(c));
        // A colour picker cannot be left blank.
        const change = usualAccent || typed.accent === USUAL_ACCENT ? { ...typed, accent: "" } : typed;
        c.set("retry", <SiteForm t={c.get("viewer").t} values={change} />);
        await changeSite(deps, change);
        return backWith(c, "/admin/settings", "saved");
      })
      .post("/sign-out", async (c) => {
        if ((await formOf(c)).everywhere) await signOutEverywhere(deps);
        else await signOut(deps, cookieOf(c));
        deleteCookie(c, COOKIE, COOKIE_SCOPE);
        return c.redirect("/", 303);
      })
  );
}
