import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { ActRow } from "../../src/services/admin/visible.ts";
import { Page } from "../ui/page.tsx";
import { PostButton, Tabs } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { ActLine, UndoButton } from "./rows.tsx";

/** What the owner's last post did. */
export type Outcome = ActRow | "unchanged" | "saved";

/** What each of the owner's pages is given. */
export interface Desk {
  readonly viewer: Viewer;
  readonly outcome: Outcome | undefined;
}

const PATHS = {
  queue: "/admin",
  scores: "/admin/scores",
  players: "/admin/players",
  rooms: "/admin/rooms",
  log: "/admin/log",
  settings: "/admin/settings",
} satisfies Record<keyof Texts["admin"]["tabs"], string>;
type Tab = keyof typeof PATHS;

const Said: FC<{ viewer: Viewer; outcome: Outcome }> = ({ viewer, outcome }) => (
  <div class="page wide callout" role="status">
    {typeof outcome === "string" ? (
      <p>{viewer.t.admin[outcome]}</p>
    ) : (
      <>
        <ActLine t={viewer.t} act={outcome} />
        <UndoButton viewer={viewer} act={outcome} />
      </>
    )}
  </div>
);

export const Frame: FC<Desk & { tab: Tab; children: Child }> = ({ viewer, outcome, tab, children }) => {
  const { admin } = viewer.t;
  const choices = (Object.keys(PATHS) as Tab[]).map((each) => ({
    href: PATHS[each],
    text: admin.tabs[each],
    current: each === tab,
  }));
  return (
    <Page viewer={viewer} title={`${admin.tabs[tab]} · ${admin.title}`}>
      <div class="page wide">
        <h1>{admin.title}</h1>
        <Tabs label={admin.title} choices={choices} />
      </div>
      {outcome && <Said viewer={viewer} outcome={outcome} />}
      {children}
    </Page>
  );
};

/** Opening the link does nothing, because chats and mail scanners open links too. */
export const SignInPage: FC<{ viewer: Viewer; action: string }> = ({ viewer, action }) => (
  <Page viewer={viewer} title={viewer.t.admin.title}>
    <div class="page">
      <h1>{viewer.t.admin.title}</h1>
      <p>{viewer.t.admin.signInText({ days: LIMITS.ownerSignInDays })}</p>
      <PostButton action={action} primary>
        {viewer.t.admin.signIn}
      </PostButton>
    </div>
  </Page>
);
