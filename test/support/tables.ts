import { parseHtml, textOf } from "./client.ts";

/** The body rows of a page's tables, each as the texts of its cells. */
export function rowsIn(html) {
  const rows = parseHtml(html).querySelectorAll("tbody tr");
  return rows.map((row) => row.querySelectorAll("td, th").map((cell) => textOf(cell.innerHTML).trim()));
}
