import { Hono } from "hono";
import { ImportForm, ImportPage } from "../../../views/replays/import-page.tsx";
import { readBoardFile } from "../../formats/board-file.ts";
import { writeMbfHex } from "../../formats/mbf.ts";
import type { Env } from "../env.ts";
import { bodyOf } from "../fields/fields.ts";

export function importRoutes(): Hono<Env> {
  return new Hono<Env>()
    .get("/import", (c) => c.html(<ImportPage viewer={c.get("viewer")} />))
    .post("/import", async (c) => {
      const { file, text } = await bodyOf(c);
      const pasted = typeof text === "string" ? text : "";
      c.set("retry", <ImportForm t={c.get("viewer").t} text={pasted} />);
      const isUpload = typeof file === "object" && file.size > 0;
      const layout = readBoardFile(isUpload ? new Uint8Array(await file.arrayBuffer()) : Buffer.from(pasted));
      return c.redirect(`/?board=${writeMbfHex(layout)}`, 303);
    });
}
