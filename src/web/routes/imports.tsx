import { Hono } from "hono";
import { ImportForm, ImportPage } from "../../../views/replays/import-page.tsx";
import { writeMbfHex } from "../../formats/mbf.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { importBoard } from "../../services/replays/imports.ts";
import type { Env } from "../env.ts";
import { uploadOf } from "../fields/body.ts";

export function importRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/import", (c) => c.html(<ImportPage viewer={c.get("viewer")} />))
    .post("/import", async (c) => {
      const { file, text } = await uploadOf(c);
      c.set("retry", <ImportForm t={c.get("viewer").t} text={text.toString()} />);
      const layout = await importBoard(deps, c.get("visitor"), file.length > 0 ? file : text);
      return c.redirect(`/?board=${writeMbfHex(layout)}`, 303);
    });
}
