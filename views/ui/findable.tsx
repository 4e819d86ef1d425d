// What a page's head tells search engines and chats.

import type { FC } from "hono/jsx";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { inLanguage } from "./lasting-pages.ts";
import type { Viewer } from "./viewer.ts";

/** A link's card is about twice as wide as it is tall. */
export const CARD = { width: 960, height: 504 };

interface Props {
  viewer: Viewer;
  /** Its canonical address, if it is a lasting page. */
  lastingPath: string | undefined;
  title: string;
  description: string;
  picture: string;
}

export const Findable: FC<Props> = ({
  viewer: { t, reach, here, formPage },
  lastingPath,
  title,
  description,
  picture,
}) => {
  const { origin } = reach();
  const namesLanguage = Boolean(new URLSearchParams(here.split("?")[1]).get("lang"));
  const address =
    origin + (lastingPath ? inLanguage(lastingPath, namesLanguage ? t.language : undefined) : (formPage ?? here));
  return (
    <>
      <meta name="description" content={description} />
      <meta property="og:site_name" content={t.site.name} />
      <meta property="og:type" content="website" />
      <meta property="og:url" content={address} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={origin + picture} />
      <meta property="og:image:width" content={String(CARD.width)} />
      <meta property="og:image:height" content={String(CARD.height)} />
      <meta name="twitter:card" content="summary_large_image" />
      {lastingPath ? (
        <>
          <link rel="canonical" href={address} />
          {[...LANGUAGES, undefined].map((language) => (
            <link
              rel="alternate"
              hreflang={language?.tag ?? "x-default"}
              href={origin + inLanguage(lastingPath, language)}
            />
          ))}
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
    </>
  );
};
