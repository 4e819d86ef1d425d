import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { DrillView } from "../../src/services/learn/visible.ts";
import { reasonText } from "../play/hint.tsx";
import { chanceText } from "../ui/format.ts";
import { isolatedName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { ExerciseBoard } from "./exercise.tsx";

export const DRILLS_PATH = "/learn/drills";

const Remark: FC<{ t: Texts; drill: DrillView; isAnswer?: boolean }> = ({ t, drill, isAnswer }) => {
  const { marking, board, cause, notice, playedBy } = drill;
  if (!marking && isAnswer) return <>{t.drills.tapClosed}</>;
  if (!marking && playedBy !== undefined && cause !== "generated") {
    return <span class="with-name">{t.drills.imported[cause]({ name: isolatedName(t, playedBy) })}</span>;
  }
  if (!marking) return <>{[notice && t.drills.notices[notice], t.drills.causes[cause]].filter(Boolean).join(" ")}</>;
  if (marking.kind === "guess") {
    return (
      <>
        <strong>{t.drills.guess({ risk: chanceText(t, marking.risk) })}</strong>{" "}
        {marking.lookAt.length > 0 ? t.drills.lookAtNumbers : t.drills.lookAtCounter}
      </>
    );
  }
  return (
    <>
      <strong>{marking.kind === "mine" ? t.drills.mine : t.drills.right}</strong>{" "}
      {drill.laterLesson
        ? t.drills.later({ lesson: t.lessons.lessons[drill.laterLesson].title })
        : reasonText(t, board, marking)}
    </>
  );
};

export const DrillPage: FC<{ viewer: Viewer; drill: DrillView; isAnswer?: boolean }> = ({
  viewer,
  drill,
  isAnswer,
}) => {
  const { t } = viewer;
  const { key, board, marking, lesson, willReturn } = drill;
  const keyFields = Object.fromEntries(Object.entries(key).map(([name, value]) => [name, String(value)]));
  const isSolved = marking?.kind === "safe";
  return (
    <Page viewer={viewer} title={t.drills.title} scripted hasBoard skipTo="#grid">
      <PlayArea
        id="lesson"
        head={<h1 class="heading">{t.drills.task}</h1>}
        dock={
          <div id="feedback" role="status">
            <div class="panel">
              <p>
                <Remark t={t} drill={drill} isAnswer={isAnswer} />
              </p>
              {isSolved && (
                <p class="actions">
                  <a id="onward" class="button primary" href={DRILLS_PATH}>
                    {t.drills.next}
                  </a>
                  <a class="button" href={`/learn/${lesson}`}>
                    {t.drills.lesson}
                  </a>
                </p>
              )}
              {isSolved && willReturn !== undefined && (
                <small>{willReturn ? t.drills.willReturn : t.drills.passed}</small>
              )}
            </div>
          </div>
        }
      >
        <ExerciseBoard
          viewer={viewer}
          board={board}
          action={DRILLS_PATH}
          fields={isSolved ? { ...keyFields, found: String(marking.cell) } : keyFields}
          startUrl={`${DRILLS_PATH}?${new URLSearchParams(keyFields)}`}
          tools={["open"]}
        />
      </PlayArea>
    </Page>
  );
};
