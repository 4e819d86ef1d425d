import type { FC } from "hono/jsx";
import type { ReportView } from "../../src/services/admin/visible.ts";
import { time } from "../ui/format.ts";
import { PlayerName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { PostButton } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const ReportPage: FC<{ viewer: Viewer; report: ReportView; isSent: boolean }> = ({ viewer, report, isSent }) => {
  const { t } = viewer;
  const { path, name, ms } = report;
  const texts = t.report;
  return (
    <Page viewer={viewer} title={texts.title}>
      <div class="page">
        <h1>{texts.title}</h1>
        <h2>
          <PlayerName t={t} name={name} />
        </h2>
        {isSent ? (
          <p role="status">{texts.thanks}</p>
        ) : (
          <>
            <p>{texts.text}</p>
            {ms !== undefined && (
              <PostButton action={`${path}/report`} fields={{ about: "score" }}>
                {texts.score({ time: time(t, ms) })}
              </PostButton>
            )}
            <PostButton action={`${path}/report`} fields={{ about: "name" }}>
              {texts.name}
            </PostButton>
          </>
        )}
        <a href={path}>{t.site.back}</a>
      </div>
    </Page>
  );
};
