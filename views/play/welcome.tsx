import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { DAY_MS, dayOf } from "../../src/rules/calendar.ts";
import { LESSON_SLUGS } from "../../src/rules/lessons.ts";
import type { GameView, UnfinishedView } from "../../src/services/play/visible.ts";
import type { WelcomeView } from "../../src/services/players/visible.ts";
import type { BestStanding, Leader } from "../../src/services/scores/visible.ts";
import { Friends } from "../rooms/entering.tsx";
import { boardName, time } from "../ui/format.ts";
import { FigureList } from "../ui/parts.tsx";
import { boardFields } from "./links.ts";

const Best: FC<{ t: Texts; best: BestStanding }> = ({ t, best: { bestMs, rank, nextMs } }) => (
  <FigureList
    figures={[
      [t.welcome.yourBest, time(t, bestMs)],
      [t.scores.rank, rank],
      ...(nextMs === null ? [] : [[t.welcome.toBeat, time(t, nextMs)] as const]),
    ]}
  />
);

const Leaders: FC<{ t: Texts; game: GameView; leaders: readonly Leader[] }> = ({ t, game, leaders }) => (
  <section>
    <h2>
      <a href={`/scores?${new URLSearchParams({ ...boardFields(game.size, game.mode), period: "today" })}`}>
        {t.welcome.leaders}
      </a>
    </h2>
    {leaders.length === 0 ? (
      <p>{t.welcome.noLeaders}</p>
    ) : (
      <ol class="leaders">
        {leaders.map(({ name, ms, own }) => (
          <li aria-current={own ? "true" : undefined}>
            <bdi>{name}</bdi> {time(t, ms)}
          </li>
        ))}
      </ol>
    )}
  </section>
);

const DailyInvitation: FC<{ t: Texts; stage: WelcomeView["daily"]; now: number }> = ({ t, stage, now }) => {
  const links = { new: "/daily", begun: "/daily", finished: "/daily/scores", closing: `/daily/${dayOf(now - DAY_MS)}` };
  return (
    <section>
      <h2>
        <a href={links[stage]}>{stage === "finished" ? t.welcome.dailyTable : t.welcome.dailyBoard}</a>
      </h2>
      <p>{t.welcome.daily[stage]}</p>
    </section>
  );
};

const FirstSteps: FC<{ t: Texts; game: GameView }> = ({ t, game }) => (
  <>
    {game.mode === "no-guess" && <p>{t.welcome.noGuess}</p>}
    <a class="button primary" href={`/learn/${LESSON_SLUGS[0]}`}>
      {t.welcome.firstLesson}
    </a>
    <p>
      {t.welcome.howTo} <a href="/help">{t.site.help}</a>
    </p>
  </>
);

/** It has to follow the result, which hides it: a win would leave its figures out of date. */
export const Welcome: FC<{ t: Texts; game: GameView; welcome: WelcomeView }> = ({ t, game, welcome }) => (
  <div id="welcome" class="card">
    {!welcome.hasWon && <FirstSteps t={t} game={game} />}
    {welcome.best && <Best t={t} best={welcome.best} />}
    {welcome.leaders && <Leaders t={t} game={game} leaders={welcome.leaders} />}
    <DailyInvitation t={t} stage={welcome.daily} now={game.shownAt} />
    <Friends t={t} board={boardFields(game.size, game.mode)} rooms={welcome.rooms} />
    <a href="/import">{t.replays.import.title}</a>
  </div>
);

export const OldGameOffer: FC<{ t: Texts; game: UnfinishedView }> = ({ t, game }) => {
  const action = `/games/${game.id}/dismiss`;
  return (
    <form id="old-game" class="card" method="post" action={action} hx-post={action} hx-swap="delete">
      <p>
        {t.play.unfinished(boardName(t, game.size))} <a href={`/games/${game.id}`}>{t.play.carryOn}</a>
      </p>
      <button type="submit">{t.welcome.dismiss}</button>
    </form>
  );
};
