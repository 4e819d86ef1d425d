import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { numberText } from "./format.ts";

/** A heading, alone or with the attributes of its cell. */
export type Column =
  string | { text: string; class?: string; "aria-sort"?: "ascending" | "descending"; isSpoken?: boolean };

const Heading: FC<{ column: Column }> = ({ column }) => {
  const { text, isSpoken, ...attributes } = typeof column === "string" ? { text: column, isSpoken: false } : column;
  return (
    <th scope="col" {...attributes}>
      {isSpoken ? <span class="spoken">{text}</span> : text}
    </th>
  );
};

interface TableProps {
  label: string;
  columns: Column[];
  /** Whether, on a phone, each row's name takes a line of its own above its figures. */
  stacked?: boolean;
  children: Child;
}

/** A table that scrolls sideways where it cannot fit, and so must be reachable by keyboard. */
export const Table: FC<TableProps> = ({ label, columns, stacked, children }) => (
  <section class="scroller" aria-label={label} tabindex={0}>
    <table class={stacked ? "stacked" : undefined}>
      <thead>
        <tr>
          {columns.map((column) => (
            <Heading column={column} />
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </section>
);

/** A place in a table. The first is a gold tile. */
export const RankCell: FC<{ t: Texts; rank: number | null; href?: string }> = ({ t, rank, href }) => {
  const text = rank && numberText(t, rank);
  return (
    <td class="rank">{href ? <a href={href}>{text}</a> : rank === 1 ? <span class="chip gold">{text}</span> : text}</td>
  );
};

export const You: FC<{ t: Texts }> = ({ t }) => <span class="badge">{t.scores.you}</span>;
