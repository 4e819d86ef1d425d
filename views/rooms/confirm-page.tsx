import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { say } from "../../src/i18n/texts.ts";
import type { ShownName } from "../../src/rules/name.ts";
import { isolatedName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { HiddenFields } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

export type Question = keyof Texts["rooms"]["confirm"];

interface Props {
  viewer: Viewer;
  question: Question;
  /** Whom the question is about. */
  name?: ShownName;
  /** The form that was sent, to be sent again without the field that asks. */
  action: string;
  fields: Record<string, string | undefined>;
  back: string;
}

/** Stands between one press and what cannot be undone. */
export const ConfirmPage: FC<Props> = ({ viewer, question, name = {}, action, fields, back }) => {
  const { t } = viewer;
  const { rooms } = t;
  const { text, yes } = rooms.confirm[question];
  const title = say(rooms.confirm[question].title, { name: isolatedName(t, name) });
  return (
    <Page viewer={{ ...viewer, formPage: back }} title={title}>
      <form class="page" method="post" action={action}>
        <h1 class="with-name">{title}</h1>
        <p>{text}</p>
        <HiddenFields fields={fields} />
        <p class="actions">
          <a class="button primary" href={back}>
            {question === "skip" || question === "end" ? rooms.keepPlaying : rooms.cancel}
          </a>
          <button type="submit">{yes}</button>
        </p>
      </form>
    </Page>
  );
};
