import type { Child, FC } from "hono/jsx";
import { Page } from "./layout.tsx";
import type { Viewer } from "./viewer.ts";

/** `retry` is the refused form, filled in as it was sent. */
export const ErrorPage: FC<{ viewer: Viewer; message: string; back: string; retry?: Child }> = (props) => {
  const { viewer, message, back, retry } = props;
  return (
    <Page viewer={viewer} title={viewer.t.site.errorTitle}>
      <section class="card">
        <h1>{viewer.t.site.errorTitle}</h1>
        <p role="alert">{message}</p>
        {retry}
        <p class="actions">
          <a class="button" href={back}>
            {viewer.t.site.back}
          </a>
        </p>
      </section>
    </Page>
  );
};

/** An error for htmx: it fills the page's notice, and leaves the board alone. */
export const Notice: FC<{ message: string }> = ({ message }) => (
  <p id="notice" hx-swap-oob="innerHTML">
    {message}
  </p>
);
