import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { Caption, Chip } from "../ui/tiles.tsx";

export const Streak: FC<{ t: Texts; days: number; note?: string }> = ({ t, days, note }) =>
  days > 0 ? (
    <p class="row streak">
      <Chip icon="flame" tone="gold" />
      <Caption title={t.daily.streak(days)} note={note} />
    </p>
  ) : null;
