import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LESSON_SLUGS } from "../../src/rules/lessons.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import type { WelcomeView } from "../../src/services/players/visible.ts";
import { scoresUrlOf } from "../games/links.ts";
import { time } from "../ui/format.ts";
import type { Swap } from "../ui/parts.tsx";
import { Chip, TileLink } from "../ui/tiles.tsx";

interface Props {
  t: Texts;
  game: GameView;
  welcome: WelcomeView;
}

/** The first lesson, until a first win. After that, the player's best on this board. */
const NextStep: FC<Props> = ({ t, game, welcome: { hasWon, best } }) => {
  if (!hasWon) {
    return (
      <TileLink href={`/learn/${LESSON_SLUGS[0]}`} title={t.welcome.newToThis} note={t.welcome.firstLesson}>
        <Chip icon="graduation-cap" />
      </TileLink>
    );
  }
  return (
    best && (
      <TileLink
        href={scoresUrlOf(game)}
        title={time(t, best.ms)}
        note={best.rank === null ? t.welcome.yourBest : t.welcome.yourBestWithRank({ rank: best.rank })}
      >
        <Chip icon="trophy" />
      </TileLink>
    )
  );
};

const DailyLink: FC<Props> = ({ t, welcome: { daily, day, streak } }) => {
  const links = { new: "/daily", begun: "/daily", lost: "/daily", finished: "/daily/scores", closing: `/daily/${day}` };
  return (
    <TileLink
      href={links[daily]}
      title={daily === "closing" ? t.daily.yesterday : t.daily.today}
      note={daily === "new" && streak > 1 ? t.welcome.keepStreak({ days: streak }) : t.welcome.daily[daily]}
    >
      <Chip tone={daily === "finished" ? undefined : "gold"}>{Number(day.slice(-2))}</Chip>
    </TileLink>
  );
};

/** It stays under the board for as long as a newcomer's game lasts. */
export const Rule: FC<{ t: Texts; isNeeded: boolean; swap?: Swap }> = ({ t, isNeeded, swap }) => (
  <p id="rule" hidden={!isNeeded} hx-swap-oob={swap}>
    {isNeeded && (
      <>
        {t.welcome.rule} <a href={`/learn/${LESSON_SLUGS[0]}`}>{t.welcome.firstLesson}</a>
      </>
    )}
  </p>
);

/** The stylesheet takes it away at the first click. */
export const Welcome: FC<Props & { greeting?: string; swap?: Swap }> = (props) => (
  <div id="welcome" hx-swap-oob={props.swap}>
    {props.greeting && (
      <p class="greeting with-name" dir="auto">
        {props.greeting}
      </p>
    )}
    <NextStep {...props} />
    <DailyLink {...props} />
    {!props.welcome.hasWon && (
      <p class="played-before">
        <a href="/identity">{props.t.players.playedBefore}</a>
      </p>
    )}
  </div>
);
