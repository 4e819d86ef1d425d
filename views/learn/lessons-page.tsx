import type { FC } from "hono/jsx";
import { LESSON_SLUGS, type LessonSlug } from "../../src/rules/lessons.ts";
import { Page } from "../ui/page.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const LessonsPage: FC<{ viewer: Viewer; done: readonly LessonSlug[] }> = ({ viewer, done }) => {
  const { lessons, drills, progress } = viewer.t;
  const next = LESSON_SLUGS.find((slug) => !done.includes(slug));
  return (
    <Page viewer={viewer} title={lessons.name} description={lessons.description}>
      <section class="card">
        <div class="titled">
          <h1>{lessons.name}</h1>
          <p>{lessons.count(done.length, LESSON_SLUGS.length)}</p>
        </div>
        <ol id="lessons" class="stack">
          {LESSON_SLUGS.map((slug) => (
            <li>
              <a class={slug === next ? "button primary" : "button"} href={`/learn/${slug}`}>
                {lessons.lessons[slug].title}
                {slug === next && <span>{lessons.start}</span>}
                {done.includes(slug) && <span class="tick" role="img" aria-label={lessons.done} />}
              </a>
            </li>
          ))}
        </ol>
        <p class="actions">
          <a class="button" href="/learn/drills">
            {drills.title}
          </a>
          <a class="button" href="/me/progress">
            {progress.title}
          </a>
        </p>
      </section>
    </Page>
  );
};
