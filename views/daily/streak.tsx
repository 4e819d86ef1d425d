import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { StreakView } from "../../src/services/daily/visible.ts";
import { Caption, Chip } from "../ui/tiles.tsx";

/** A player whose streak has ended is still shown their longest. */
export const Streak: FC<{ t: Texts; streak: StreakView; isOwn?: boolean }> = ({
  t,
  streak: { days, longest },
  isOwn = true,
}) => {
  const note = isOwn && longest > days ? t.daily.longest({ days: longest }) : undefined;
  return days > 0 || note ? (
    <p class="row streak" data-streak={days}>
      <Chip icon="flame" tone={days > 0 ? "gold" : undefined} />
      <Caption title={days > 0 ? t.daily.streak({ days }) : t.daily.noStreak} note={note} />
    </p>
  ) : null;
};
