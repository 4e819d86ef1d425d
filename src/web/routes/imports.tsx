import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { ImportForm, ImportPage } from "../../../views/replays/import-page.tsx";
import { writeMbfHex } from "../../formats/mbf.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { importBoard, importReplay, linkedGameId } from "../../services/replays/imports.ts";
import type { Env } from "../env.ts";
import { checked, oneOf } from "../fields/fields.ts";
import { uploadOf } from "../fields/upload.ts";
import type { RateLimit } from "../middleware/rates.ts";
import { sendHtml } from "../send.ts";

const Purpose = v.object({ as: v.optional(oneOf(["replay", "board"]), "board") });

export function importPageRoutes(): Hono<Env> {
  return new Hono<Env>().get("/import", (c) => sendHtml(c, <ImportPage viewer={c.get("viewer")} />));
}

/** It reads its own body, so it has only the `guards` that every stack begins with. */
export function uploadRoutes(deps: Dependencies, guards: MiddlewareHandler<Env>[], limitChanges: RateLimit): Hono<Env> {
  return new Hono<Env>().on("POST", ["/import"], ...guards).post("/import", async (c) => {
    const { visitor, viewer } = c.var;
    // A file can be refused before it is read, for its size or its sender's rate. That page needs the form too.
    c.set("retry", <ImportForm t={viewer.t} text="" />);
    await limitChanges(c);
    const { file, text, as } = await uploadOf(c, deps.lines);
    // A character takes at most four bytes, and the form shows no more than its limit.
    c.set("retry", <ImportForm t={viewer.t} text={text.subarray(0, 4 * LIMITS.echoedCharacters + 4).toString()} />);
    if (file.length + text.length === 0) throw new Refusal("nothingChosen");
    const content = file.length > 0 ? file : text;
    const isToWatch = checked(Purpose, { as }).as === "replay";
    const id = linkedGameId(deps, content) ?? (isToWatch && (await importReplay(deps, visitor, content)));
    if (id) return c.redirect(isToWatch ? `/games/${id}` : `/?again=${id}`, 303);
    // A board has nothing to watch, so either button plays it.
    const { layout, first } = await importBoard(deps, visitor, content);
    return c.redirect(`/?board=${writeMbfHex(layout)}${first === null ? "" : `&first=${first}`}`, 303);
  });
}
