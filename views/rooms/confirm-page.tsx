import type { FC } from "hono/jsx";
import { Page } from "../ui/page.tsx";
import type { Viewer } from "../ui/viewer.ts";

interface Props {
  viewer: Viewer;
  question: "skip" | "end";
  /** The form that was sent, to be sent again without the field that asks. */
  action: string;
  fields: Record<string, string | undefined>;
  back: string;
}

/** Stands between one press and the end of other people's round. */
export const ConfirmPage: FC<Props> = ({ viewer, question, action, fields, back }) => {
  const { title, text, yes } = viewer.t.rooms.confirm[question];
  return (
    <Page viewer={{ ...viewer, formPage: back }} title={title} unlisted>
      <form class="page" method="post" action={action}>
        <h1>{title}</h1>
        <p>{text}</p>
        {Object.entries(fields).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        <p class="actions">
          <a class="button primary" href={back}>
            {viewer.t.rooms.confirm.no}
          </a>
          <button type="submit">{yes}</button>
        </p>
      </form>
    </Page>
  );
};
