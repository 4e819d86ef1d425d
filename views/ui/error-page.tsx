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
  /** Whether it tells how things stand, and nothing has gone wrong. */
  isNews?: boolean;
  offer?: Offer;
  back: string;
  /** The refused form, filled in as it was sent. */
  retry?: Child;
}

export const ErrorPage: FC<ErrorProps> = ({ viewer, message, isNews, offer, back, retry }) => (
  <Page viewer={viewer} title={isNews ? message : viewer.t.site.errorTitle} isError>
    <section class="page">
      {!isNews && <h1>{viewer.t.site.errorTitle}</h1>}
      <div role="alert">{isNews ? <h1>{message}</h1> : <p>{message}</p>}</div>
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
    {message}
    {offer && " "}
    <OfferLink offer={offer} />
  </p>
);
