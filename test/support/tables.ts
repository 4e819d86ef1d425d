import { textOf } from "./client.ts";

/** The body rows of a page's tables, each as the texts of its cells. */
export function rowsIn(html) {
  const rows = [...html.matchAll(/<tbody>(.*?)<\/tbody>/gs)].flatMap(([, body]) => body.split("</tr>").slice(0, -1));
  return rows.map((row) => [...row.matchAll(/<t[dh][^>]*>(.*?)<\/t[dh]>/gs)].map(([, cell]) => textOf(cell).trim()));
}
