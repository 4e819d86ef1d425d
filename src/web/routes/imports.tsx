import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { ImportForm, ImportPage } from "../../../views/replays/import-page.tsx";
import { writeMbfHex } from "../../formats/mbf.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { importBoard, importReplay } from "../../services/replays/imports.ts";
import type { Env } from "../env.ts";
import { uploadOf } from "../fields/body.ts";
import { checked, oneOf } from "../fields/fields.ts";

const Purpose = v.object({ as: v.optional(oneOf(["replay", "board"]), "board") });

/** A file can be refused before it is read, for its size or its sender's rate. That page needs the form too. */
export const offerImportAgain: MiddlewareHandler<Env> = (c, next) => {
  c.set("retry", <ImportForm t={c.get("viewer").t} text="" />);
  return next();
};

export function importRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/import", (c) => c.html(<ImportPage viewer={c.get("viewer")} />))
    .post("/import", async (c) => {
      const { visitor, viewer } = c.var;
      const { file, text, as } = await uploadOf(c);
      // A character takes at most four bytes, and the form shows no more than its limit.
      c.set("retry", <ImportForm t={viewer.t} text={text.subarray(0, 4 * LIMITS.echoedCharacters + 4).toString()} />);
      if (file.length + text.length === 0) throw new Refusal("nothingChosen");
      const content = file.length > 0 ? file : text;
      if (checked(Purpose, { as }).as === "replay")
        return c.redirect(`/games/${await importReplay(deps, visitor, content)}`, 303);
      return c.redirect(`/?board=${writeMbfHex(await importBoard(deps, visitor, content))}`, 303);
    });
}
