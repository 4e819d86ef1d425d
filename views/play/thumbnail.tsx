import type { FC } from "hono/jsx";
import type { Size } from "../../src/rules/size.ts";
import { tightFrame } from "./picture.ts";

/** The words beside it say what game it is. Its stated size keeps the list still while it loads. */
export const Thumbnail: FC<{ gameId: string; size: Size }> = ({ gameId, size }) => {
  const { width, height } = tightFrame(size);
  return (
    <img class="thumbnail" src={`/games/${gameId}/thumbnail.png`} alt="" width={width} height={height} loading="lazy" />
  );
};
