import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LESSON_SLUGS } from "../../src/rules/lessons.ts";
import type { Tool } from "../../src/rules/move.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { LessonView, Slip } from "../../src/services/learn/visible.ts";
import { reasonText } from "../play/hint.tsx";
import { newGameUrl } from "../play/links.ts";
import { NewBadges } from "../scores/badges.tsx";
import { stateText } from "../ui/grid.tsx";
import { Page } from "../ui/page.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import { Chip, Pips } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { ExerciseBoard } from "./exercise.tsx";
import { lessonUrl, movesText } from "./lesson-links.ts";

interface Props {
  t: Texts;
  lesson: LessonView;
}

const Why: FC<Props & { slip: Slip }> = ({ t, lesson, slip: { kind, certainty } }) => {
  const { slips } = t.lessons;
  if (kind !== "disproved") return <p>{slips[kind]}</p>;
  return (
    <p>
      <strong>{certainty?.kind === "mine" ? slips.mine : slips.safe}</strong>{" "}
      {certainty && reasonText(t, lesson.board, certainty)}
    </p>
  );
};

const Onward: FC<Props> = ({ t, lesson: { slug, step, steps, board, badges } }) => {
  const { lessons } = t;
  const following = LESSON_SLUGS[LESSON_SLUGS.indexOf(slug) + 1];
  const isLast = step === steps;
  const game = newGameUrl(LEVELS.beginner, "no-guess");
  const [href, text] = !isLast
    ? [lessonUrl(slug, step + 1), lessons.next]
    : following
      ? [`/learn/${following}`, lessons.nextLesson]
      : ["/learn", lessons.all];
  return (
    <>
      <p class="lead row">
        <Chip icon="check" tone="accent" />
        <strong>{board.status === "lost" ? lessons.unlucky : isLast ? lessons.finished : lessons.right}</strong>
      </p>
      {badges?.length ? (
        <p class="rewards">
          <NewBadges t={t} badges={badges} />
        </p>
      ) : null}
      <p class="actions">
        <a id="onward" class="button primary" href={href}>
          {text}
        </a>
        {isLast && (
          <a class="button" href={game}>
            {lessons.play}
          </a>
        )}
      </p>
    </>
  );
};

const Feedback: FC<Props> = ({ t, lesson }) => {
  if (lesson.slip) return <Why t={t} lesson={lesson} slip={lesson.slip} />;
  if (lesson.isSolved) return <Onward t={t} lesson={lesson} />;
  return <p>{lesson.hasAdvanced ? t.lessons.keepGoing : t.lessons.otherMine}</p>;
};

export const LessonPage: FC<{ viewer: Viewer; lesson: LessonView; tool: Tool }> = ({ viewer, lesson, tool }) => {
  const { t } = viewer;
  const { slug, step, steps, board, slip, tools } = lesson;
  const { title } = t.lessons.lessons[slug];
  const prompts = Object.values(t.lessons.lessons[slug].prompts);
  const last = lesson.played.at(-1);
  return (
    <Page viewer={viewer} title={title} description={prompts[0]} scripted hasBoard skipTo="#grid">
      <PlayArea
        id="lesson"
        data-tool={lesson.toolNeeded}
        data-hand={lesson.handOn}
        head={
          <>
            <h1 class="heading">
              {title} <Pips filled={step} count={steps} /> <small>{t.lessons.step({ step, steps })}</small>
            </h1>
            <p class="banner">{prompts[step - 1]}</p>
          </>
        }
        dock={
          <div id="feedback" role="status">
            {(slip || lesson.isSolved || lesson.hasAdvanced || lesson.hasFlagged) && (
              <div class="panel">
                <Feedback t={t} lesson={lesson} />
              </div>
            )}
          </div>
        }
      >
        <ExerciseBoard
          viewer={viewer}
          board={board}
          action={`/learn/${slug}`}
          fields={{ step: String(step), played: movesText(lesson.played) }}
          startUrl={lessonUrl(slug, step)}
          tool={tools.includes(tool) ? tool : tools[0]}
          tools={tools}
          said={
            last &&
            !slip &&
            !lesson.isSolved &&
            t.play.cell({
              row: Math.floor(last.cell / board.size.width) + 1,
              column: (last.cell % board.size.width) + 1,
              state: stateText(t, board.cells[last.cell]),
            })
          }
        />
      </PlayArea>
    </Page>
  );
};
