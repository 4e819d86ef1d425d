import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { BADGE_NAMES, type Badge } from "../../src/rules/badges.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Caption } from "../ui/tiles.tsx";

const ICONS: Record<Badge, IconName> = {
  firstWin: "check",
  intermediateWin: "grid-3x3",
  expertWin: "mountain",
  hardWin: "brain",
  quickBeginner: "zap",
  quickIntermediate: "timer",
  quickExpert: "gauge",
  noFlags: "flag-off",
  efficient: "target",
  fiveInARow: "trophy",
  weekStreak: "flame",
  raceWon: "swords",
  allLessons: "graduation-cap",
};

interface Props {
  t: Texts;
  badges: readonly Badge[];
}

const Medal: FC<{ badge: Badge; isEarned?: boolean }> = ({ badge, isEarned = true }) => (
  <span class={isEarned ? "chip medal" : "chip medal unearned"} aria-hidden="true">
    <Icon name={ICONS[badge]} />
  </span>
);

/** Those that one game, or one lesson, has just earned. */
export const NewBadges: FC<Props> = ({ t, badges }) => (
  <>
    {badges.map((badge) => (
      <a class="reward" href="/me#badges" data-badge={badge}>
        <Medal badge={badge} />
        <span class="spoken">{t.badges.isNew}</span> {t.badges.each[badge].name}
      </a>
    ))}
  </>
);

/** A player sees those that are still to earn too, and a stranger only those earned. */
export const BadgeList: FC<Props & { isOwn: boolean }> = ({ t, badges, isOwn }) => {
  const listed = BADGE_NAMES.filter((badge) => isOwn || badges.includes(badge));
  return listed.length > 0 ? (
    <section id="badges" class="stack">
      <div class="titled">
        <h2>{t.badges.title}</h2>
        <small>{t.badges.count({ earned: badges.length, all: BADGE_NAMES.length })}</small>
      </div>
      <ul>
        {listed.map((badge) => {
          const [{ name, earnedBy }, isEarned] = [t.badges.each[badge], badges.includes(badge)];
          return (
            <li data-badge={isEarned ? badge : undefined}>
              <Medal badge={badge} isEarned={isEarned} />
              <Caption title={name} note={earnedBy} />
              {!isEarned && <span class="spoken">{t.badges.notYet}</span>}
            </li>
          );
        })}
      </ul>
    </section>
  ) : null;
};
