export type CsvValue = string | number | null;

/** Makes spreadsheets read the file as UTF-8. */
export const CSV_START = "\ufeff";

export function csvLine(values: readonly CsvValue[]): string {
  const quoted = values.map((value) => {
    const text = String(value ?? "");
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${quoted.join(",")}\r\n`;
}

/** Puts an apostrophe before a user's text that a spreadsheet would take for a formula, a number or a date. */
export function asText(text: string): string {
  const plain = text.normalize("NFKC");
  const isLive =
    /^[\s=+\-@\d.(#'\p{Sc}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s/-]*\d/iu;
  // A spreadsheet that splits at semicolons would begin a cell after one.
  return (isLive.test(plain) ? `'${text}` : text).replace(/;(?=[\s"]*[=+\-@])/g, ";'");
}
