import type { Child, FC } from "hono/jsx";
import { Page } from "./page.tsx";
import type { Viewer } from "./viewer.ts";

/** Something that the reader can do instead. */
export interface Offer {
  readonly href: string;
  readonly text: string;
}

const OfferLink: FC<{ offer?: Offer }> = ({ offer }) =>
  offer ? (
    <a class="button primary" href={offer.href}>
      {offer.text}
    </a>
  ) : null;

interface ErrorProps {
  viewer: Viewer;
  message: string;
  offer?: Offer;
  back: string;
  /** The refused form, filled in as it was sent. */
  retry?: Child;
}

export const ErrorPage: FC<ErrorProps> = ({ viewer, message, offer, back, retry }) => (
  <Page viewer={viewer} title={viewer.t.site.errorTitle}>
    <section class="page">
      <h1>{viewer.t.site.errorTitle}</h1>
      <p role="alert">{message}</p>
      {retry}
      <p class="actions">
        <OfferLink offer={offer} />
        <a class="button" href={back}>
          {viewer.t.site.back}
        </a>
      </p>
    </section>
  </Page>
);

/** An error for htmx: it fills the page's notice, and leaves the board alone. */
export const Notice: FC<{ message: string; offer?: Offer }> = ({ message, offer }) => (
  <p id="notice" hx-swap-oob="innerHTML">
    {message} <OfferLink offer={offer} />
  </p>
);
