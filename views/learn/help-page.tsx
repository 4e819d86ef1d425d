import type { FC } from "hono/jsx";
import { Page } from "../ui/page.tsx";
import { TermList } from "../ui/parts.tsx";
import { Picture } from "../ui/picture.tsx";
import type { Viewer, WayBack } from "../ui/viewer.ts";

const PICTURES = {
  open: "001# 001# 112# ####",
  numbers: "*## #2# ##*",
  flag: "111 1F1 111",
  chord: "F## 11# 01#",
  lose: "11# 1X# ##*",
} as const;

export const HelpPage: FC<{ viewer: Viewer; back: WayBack }> = ({ viewer, back }) => {
  const { site } = viewer.t;
  const { help, backToGame } = viewer.t.learn;
  return (
    <Page viewer={viewer} title={site.help} cameFrom={back.page}>
      <article class="page">
        <div class="titled">
          <h1>{site.help}</h1>
          <a class="button primary" href={back.game}>
            {backToGame}
          </a>
        </div>
        <p class="lead">{help.goal}</p>
        {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((step) => (
          <section class="step">
            <Picture rows={PICTURES[step]} />
            <div>
              <h2>{help[step].title}</h2>
              <p>{help[step].text}</p>
            </div>
          </section>
        ))}
        <p>{help.counters}</p>
        <p>{help.stuck}</p>
        <p class="actions">
          <a class="button" href={back.game}>
            {backToGame}
          </a>
          <a class="button" href="/learn">
            {viewer.t.lessons.all}
          </a>
        </p>
        <h2>{help.controls}</h2>
        <TermList rows={Object.values(help.gestures).map(({ how, does }) => [how, does])} />
      </article>
    </Page>
  );
};
