import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { PuzzleStreakView } from "../../src/services/learn/visible.ts";
import { reasonText } from "../play/hint.tsx";
import { chanceText } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { pastText } from "./advice.tsx";
import { ExerciseBoard } from "./exercise.tsx";

export const STREAK_PATH = "/learn/streak";

const Remark: FC<{ t: Texts; streak: PuzzleStreakView }> = ({ t, streak: { marking, answer, board } }) => {
  if (!marking) return <>{t.streak.task}</>;
  if (marking.kind === "safe") {
    return (
      <>
        <strong>{t.drills.right}</strong> {reasonText(t, board, marking)}
      </>
    );
  }
  return (
    <>
      <strong>
        {marking.kind === "guess" ? t.streak.guess({ risk: chanceText(t, marking.risk) }) : t.streak.mine}
      </strong>{" "}
      {answer && pastText(t, board, answer)}
    </>
  );
};

export const StreakPage: FC<{ viewer: Viewer; streak: PuzzleStreakView }> = ({ viewer, streak }) => {
  const { t } = viewer;
  const { place, board, marking, lesson, run, best } = streak;
  return (
    <Page viewer={viewer} title={t.streak.title} scripted hasBoard skipTo="#grid">
      <PlayArea
        id="lesson"
        head={
          <h1 class="heading">
            {t.streak.title} <small data-run={run}>{t.streak.standing({ run, best })}</small>
          </h1>
        }
        dock={
          <div id="feedback" role="status">
            <div class="panel">
              <p>
                <Remark t={t} streak={streak} />
              </p>
              {marking && (
                <p class="actions">
                  <a id="onward" class="button primary" href={STREAK_PATH}>
                    {marking.kind === "safe" ? t.streak.next : t.streak.again}
                  </a>
                  {marking.kind !== "safe" && (
                    <a class="button" href={`/learn/${lesson}`}>
                      {t.drills.lesson}
                    </a>
                  )}
                </p>
              )}
            </div>
          </div>
        }
      >
        <ExerciseBoard
          viewer={viewer}
          board={board}
          action={STREAK_PATH}
          fields={{ seed: String(place.seed), solved: String(place.solved) }}
          startUrl={STREAK_PATH}
          tools={["open"]}
        />
      </PlayArea>
    </Page>
  );
};
