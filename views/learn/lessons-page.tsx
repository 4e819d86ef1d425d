import type { FC } from "hono/jsx";
import { LESSON_SLUGS, type LessonSlug } from "../../src/rules/lessons.ts";
import { Page } from "../ui/page.tsx";
import { Picture } from "../ui/picture.tsx";
import { Chip, Pips, TileLink } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";

/** Each lesson's pattern, as a corner of a board. */
const PICTURES: Record<LessonSlug, string> = {
  numbers: "***# 2321",
  flags: "1F10 1110",
  chords: "FSS# 1a1#",
  "1-1": "##S# aa11",
  "1-2": "S##F 1ab1",
  "1-2-1": "FSF 121",
  "1-2-2-1": "SFFS 1221",
  reducing: "F##S Fc1S",
  "three-numbers": "#S## ab1#",
  counting: "SF20 FF20",
  guessing: "%%## 1%##",
};

export const LessonsPage: FC<{ viewer: Viewer; done: readonly LessonSlug[] }> = ({ viewer, done }) => {
  const { lessons, drills, streak, replays, site } = viewer.t;
  const next = LESSON_SLUGS.find((slug) => !done.includes(slug));
  return (
    <Page viewer={viewer} title={lessons.name} description={lessons.description}>
      <div class="page full">
        <div class="titled">
          <h1>{lessons.name}</h1>
          <p class="row">
            <small>{lessons.count({ done: done.length, all: LESSON_SLUGS.length })}</small>
            <Pips filled={done.length} count={LESSON_SLUGS.length} />
          </p>
        </div>
        <ol id="lessons">
          {LESSON_SLUGS.map((slug) => (
            <li>
              <a href={`/learn/${slug}`} aria-current={slug === next ? "step" : undefined}>
                <Picture rows={PICTURES[slug]} />
                {lessons.lessons[slug].title}
                {done.includes(slug) && (
                  <>
                    <Chip icon="check" tone="accent" /> <span class="spoken">{lessons.done}</span>
                  </>
                )}
              </a>
            </li>
          ))}
        </ol>
        <div class="columns">
          <TileLink href="/learn/drills" title={drills.title} note={drills.gives}>
            <Chip icon="target" />
          </TileLink>
          <TileLink href="/learn/streak" title={streak.title} note={streak.gives}>
            <Chip icon="brain" />
          </TileLink>
          <TileLink href="/import" title={replays.import.title} note={replays.import.gives}>
            <Chip icon="file-up" />
          </TileLink>
          <TileLink href="/help" title={site.help} note={viewer.t.learn.help.gives}>
            <Chip icon="lightbulb" />
          </TileLink>
        </div>
      </div>
    </Page>
  );
};
