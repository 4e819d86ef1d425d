import type { FC } from "hono/jsx";

const SYMBOLS: Record<string, string> = { "#": "hidden", F: "flag", "*": "mine", X: "exploded" };

/** A few cells, such as "F## 11#", to illustrate a text that says all that they show. */
export const Picture: FC<{ rows: string }> = ({ rows }) => (
  <span class="picture" aria-hidden="true">
    {rows.split(" ").map((row) => (
      <span>
        {[...row].map((symbol) => (
          <span data-state={SYMBOLS[symbol] ?? symbol}>{/[1-8]/.test(symbol) && symbol}</span>
        ))}
      </span>
    ))}
  </span>
);
