import type { FC } from "hono/jsx";
import { PostButton } from "../ui/parts.tsx";
import { Caption } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const LinkOffer: FC<{ viewer: Viewer; fields: Record<string, string> }> = ({ viewer: { t, stamp }, fields }) => (
  <div id="link-offer" class="callout stack">
    <Caption title={t.players.keep} note={t.players.keepText} />
    <PostButton action="/me/link" fields={{ player: stamp, ...fields }}>
      {t.players.saveLink}
    </PostButton>
  </div>
);
