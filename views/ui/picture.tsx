import type { FC } from "hono/jsx";

/** What each symbol shows. A digit is itself, `a` to `c` are a ringed 1 to 3, and `%` is a cell with a chance on it. */
const SYMBOLS: Record<string, [state: string, attributes?: Record<string, string>]> = {
  "#": ["hidden"],
  F: ["flag"],
  "*": ["mine"],
  X: ["exploded"],
  S: ["hidden", { "data-note": "safe" }],
  "%": ["hidden", { "data-risk": "high" }],
  a: ["1", { "data-note": "proof" }],
  b: ["2", { "data-note": "proof" }],
  c: ["3", { "data-note": "proof" }],
};

const Cell: FC<{ symbol: string }> = ({ symbol }) => {
  const [state, attributes] = SYMBOLS[symbol] ?? [symbol];
  return (
    <span data-state={state} {...attributes}>
      {symbol === "%" ? 33 : /[1-8]/.test(state) && state}
    </span>
  );
};

/** A few cells, such as "F## 11#", to illustrate a text that says all that they show. */
export const Picture: FC<{ rows: string }> = ({ rows }) => (
  <span class="picture" aria-hidden="true">
    {rows.split(" ").map((row) => (
      <span>
        {[...row].map((symbol) => (
          <Cell symbol={symbol} />
        ))}
      </span>
    ))}
  </span>
);
