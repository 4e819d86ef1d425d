import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { Page } from "../ui/page.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const ImportForm: FC<{ t: Texts; text: string }> = ({ t, text }) => (
  <form class="stack" method="post" action="/import" enctype="multipart/form-data">
    <p>{t.replays.import.intro({ megabytes: LIMITS.fileBytes / 2 ** 20 })}</p>
    <label for="file">{t.replays.import.file}</label>
    <input id="file" type="file" name="file" />
    <label for="text">{t.replays.import.text}</label>
    <textarea id="text" name="text" rows={6} spellcheck={false} placeholder="03 02 00 01 02 01">
      {text.slice(0, LIMITS.echoedCharacters)}
    </textarea>
    {text.length > LIMITS.echoedCharacters && (
      <p>{t.refusals.pasteShortened({ characters: LIMITS.echoedCharacters })}</p>
    )}
    {(["replay", "board"] as const).map((purpose) => (
      <p class={purpose === "replay" ? "actions in-reach" : "actions"}>
        <button
          type="submit"
          name="as"
          value={purpose}
          class={purpose === "replay" ? "primary" : undefined}
          aria-describedby={`as-${purpose}`}
        >
          {t.replays.import[purpose].name}
        </button>
        <small id={`as-${purpose}`}>{t.replays.import[purpose].does}</small>
      </p>
    ))}
  </form>
);

export const ImportPage: FC<{ viewer: Viewer }> = ({ viewer }) => (
  <Page viewer={viewer} title={viewer.t.replays.import.title}>
    <div class="page">
      <h1>{viewer.t.replays.import.title}</h1>
      <ImportForm t={viewer.t} text="" />
    </div>
  </Page>
);
