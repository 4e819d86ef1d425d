import type { FC } from "hono/jsx";
import { LRUCache } from "lru-cache";
import { encode } from "uqr";

/** Every page of a room draws the same code, and encoding it takes milliseconds. */
const drawings = new LRUCache<string, { size: number; path: string }>({
  max: 200,
  memoMethod: (link) => {
    const { size, data } = encode(link, { border: 4 });
    const strokes = data.flatMap((row, y) =>
      [...row.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
    );
    return { size, path: strokes.join("") };
  },
});

/** Black on white in both themes, which is what cameras read best. */
export const QrCode: FC<{ link: string; label: string }> = ({ link, label }) => {
  const { size, path } = drawings.memo(link);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
};
