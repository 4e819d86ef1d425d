import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";

/** A table that scrolls sideways on a narrow screen, and so must be reachable by keyboard. */
export const Table: FC<{ label: string; columns: string[]; children: Child }> = ({ label, columns, children }) => (
  <section class="scroller" aria-label={label} tabindex={0}>
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </section>
);

export const You: FC<{ t: Texts }> = ({ t }) => <span class="badge">{t.scores.you}</span>;
