import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import type { ReplayStory, ReplayView } from "../../src/services/replays/visible.ts";
import { scoresUrl } from "../admin/links.ts";
import { DiscrepancyBanner } from "../games/discrepancy.tsx";
import { dayText, listText, numberText, speed as speedText, time } from "../ui/format.ts";
import { ChangedCells } from "../ui/grid.tsx";
import { boardName, isolatedName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import type { Swap } from "../ui/parts.tsx";
import { FigureList, More } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import { ReportLink } from "../ui/report-link.tsx";
import { StillBoard, StillDashboard } from "../ui/still-board.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const SPEEDS = ["0.5", "1", "2", "4", "8"] as const;

interface Props {
  t: Texts;
  replay: ReplayView;
  swap?: Swap;
}

/** Each control is a plain link or form, which htmx improves. Using one aborts a frame that is on its way. */
const IN_PLACE = { "hx-boost": "true", "hx-swap": "none", "hx-push-url": "false", "hx-sync": "#replay:replace" };

function pathOf({ id, isOwners }: ReplayView): string {
  return isOwners ? `/admin/replays/${id}` : `/games/${id}/replay`;
}

function frameUrl(replay: ReplayView, change: Record<string, string | number>): string {
  const { step, speed } = replay;
  const query = Object.entries({ step, speed, ...change }).map(([name, value]) => `${name}=${value}`);
  return `${pathOf(replay)}?${query.join("&")}`;
}

const Transport: FC<Props> = ({ t, replay, swap }) => {
  const { step, steps, playing } = replay;
  const links: [id: string, text: string, change: Record<string, string | number>][] = [
    ["first", t.replays.first, { step: 0 }],
    ["previous", t.site.stepBack, { step: Math.max(0, step - 1) }],
    ["play", playing ? t.replays.pause : t.replays.play, playing ? {} : { play: "start" }],
    ["next", t.site.stepOn, { step: Math.min(steps, step + 1) }],
    ["last", t.replays.last, { step: steps }],
  ];
  return (
    <div id="transport" class="keys" data-step={step} data-steps={steps} data-speed={replay.speed} hx-swap-oob={swap}>
      {links.map(([id, text, change]) => (
        <a
          id={id}
          class={id === "play" ? "button primary key" : "button key"}
          rel="nofollow"
          href={frameUrl(replay, change)}
          {...IN_PLACE}
        >
          {text}
        </a>
      ))}
    </div>
  );
};

const Position: FC<Props> = ({ t, replay, swap }) => {
  const { step, steps, speed, lastMove, board, playing } = replay;
  const action = lastMove && t.replays.actions[lastMove.action as keyof Texts["replays"]["actions"]];
  return (
    <section id="position" class="panel" hx-swap-oob={swap}>
      <h2>{t.learn.moveOf({ move: step, moves: steps })}</h2>
      <FigureList
        figures={[
          [t.scores.bbbv, `${replay.solvedBbbv}/${replay.bbbv}`],
          [t.scores.speed, speedText(t, replay.solvedBbbv, lastMove?.ms ?? 0)],
        ]}
      />
      <form class="line" method="get" action={pathOf(replay)} hx-trigger="change, submit" {...IN_PLACE}>
        <label for="seek">{t.replays.seek}</label>
        <input id="seek" type="range" name="step" min={0} max={steps} value={step} />
        <input type="hidden" name="speed" value={speed} />
        <button type="submit">{t.replays.go}</button>
      </form>
      <nav id="speeds" class="tabs" aria-label={t.replays.speed}>
        {SPEEDS.map((each, index) => (
          <a
            id={`speed-${index}`}
            rel="nofollow"
            href={frameUrl(replay, { speed: each, ...(playing && { play: "start" }) })}
            aria-current={Number(each) === speed ? "true" : undefined}
            {...IN_PLACE}
          >
            {numberText(t, Number(each))}×
          </a>
        ))}
      </nav>
      <p class="actions">
        {!replay.isOwners && replay.nextMove && (
          <a id="practise" class="button" rel="nofollow" href={`/?again=${replay.id}&move=${replay.nextMove}`}>
            {t.learn.practiseFromHere}
          </a>
        )}
        {!replay.isOwners && (
          <a id="review" class="button" href={`/games/${replay.id}/review`}>
            {t.learn.review}
          </a>
        )}
        <More href={replay.isOwners ? scoresUrl({ game: replay.id }) : `/games/${replay.id}`}>
          {t.learn.backToGame}
        </More>
      </p>
      <p id="did" aria-live={playing ? "off" : "polite"}>
        {lastMove && action
          ? withPlace(board, lastMove.cell, (place) => t.replays.did({ action, ...place, time: time(t, lastMove.ms) }))
          : t.replays.covered}
      </p>
    </section>
  );
};

const Story: FC<{ t: Texts; story: ReplayStory }> = ({ t, story: { players, playedAt, imported, result, ms } }) => {
  const name = listText(
    t,
    players.map((each) => isolatedName(t, each)),
  );
  return (
    <p id="story" class="panel">
      <b class="with-name">{t.replays.endings[result]({ name, time: time(t, ms) })}</b>{" "}
      <small>
        {playedAt !== null && t.replays.playedOn({ day: dayText(t, dayOf(playedAt)) })}{" "}
        {imported && t.replays.importedFrom({ program: imported.program })}
      </small>
    </p>
  );
};

/** While a replay plays, each frame holds the request for the next. */
const NextFrame: FC<Omit<Props, "t">> = ({ replay, swap }) => (
  <div id="next-frame" hidden hx-swap-oob={swap}>
    {replay.playing && (
      <span
        hx-get={frameUrl(replay, { play: replay.playing.origin })}
        hx-trigger={`load delay:${replay.playing.nextFrameMs}ms, every 3s`}
        hx-swap="none"
        hx-sync="#replay:abort"
      />
    )}
  </div>
);

export const ReplayFrame: FC<Props> = ({ t, replay }) => (
  <>
    <ChangedCells t={t} board={replay.board} cells={replay.changed} />
    <StillDashboard t={t} board={replay.board} swap="outerMorph" />
    <Transport t={t} replay={replay} swap="outerMorph" />
    <Position t={t} replay={replay} swap="outerMorph" />
    <NextFrame replay={replay} swap="innerHTML" />
  </>
);

export const ReplayPage: FC<{ viewer: Viewer; replay: ReplayView }> = ({ viewer, replay }) => {
  const { t } = viewer;
  const title = t.replays.title({ board: boardName(t, replay.board.size, replay.mode) });
  return (
    <Page viewer={viewer} title={title} scripted hasBoard module="replay.js">
      <PlayArea
        id="replay"
        head={<h1 class="heading sentence">{title}</h1>}
        dock={
          <>
            <DiscrepancyBanner t={t} imported={replay.story.imported} />
            <Story t={t} story={replay.story} />
          </>
        }
        rest={
          <>
            <Position t={t} replay={replay} />
            {!replay.isOwners && <ReportLink t={t} path={`/games/${replay.id}`} />}
          </>
        }
      >
        <StillBoard t={t} board={replay.board} />
        <Transport t={t} replay={replay} />
      </PlayArea>
      <NextFrame replay={replay} />
    </Page>
  );
};
