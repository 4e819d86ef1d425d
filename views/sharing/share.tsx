import type { Child, FC } from "hono/jsx";
import { isOver } from "../../src/rules/cell.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { SharingView } from "../../src/services/sharing/visible.ts";
import { ChallengeLeaderboard } from "../challenges/challenge.tsx";
import { DailyLine } from "../daily/daily-line.tsx";
import type { GameProps } from "../games/board.tsx";
import { boardFields } from "../play/links.ts";
import { CopyField } from "../ui/copy-field.tsx";
import type { IconName } from "../ui/icon.tsx";
import { PostButton } from "../ui/parts.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Caption, Chip } from "../ui/tiles.tsx";

type Props = GameProps & { sharing: SharingView };

const Row: FC<{ icon: IconName; title: string; note: string; children?: Child }> = ({
  icon,
  title,
  note,
  children,
}) => (
  <div class="row">
    <Chip icon={icon} />
    <Caption title={title} note={note} />
    {children}
  </div>
);

const Watch: FC<Props> = ({ viewer: { t, reach }, game, sharing: { isSealed } }) => {
  const { title, live, finished, sealed, later } = t.sharing.watch;
  if (!game.id) return <Row icon="eye" title={title} note={later} />;
  const hint = isSealed ? sealed : isOver(game.status) ? finished : live;
  return (
    <CopyField
      t={t}
      id="watch-link"
      icon="eye"
      label={title}
      hint={hint}
      value={`${reach().origin}/games/${game.id}`}
    />
  );
};

const Challenge: FC<Props> = ({ viewer: { t, reach }, game, sharing: { challenge, canChallenge } }) => {
  const { title, gives, later, make } = t.sharing.challenge;
  if (challenge) {
    const link = `${reach().origin}/challenges/${challenge.token}`;
    return <CopyField t={t} id="challenge-link" icon="swords" label={title} hint={gives} value={link} />;
  }
  if (!canChallenge) {
    const isToCome = traitsOf(game).contest === "level" && game.role === "player";
    return isToCome ? <Row icon="swords" title={title} note={later} /> : null;
  }
  const action = `/games/${game.id}/challenge`;
  return (
    <Row icon="swords" title={title} note={gives}>
      <form method="post" action={action} hx-post={action} hx-swap="none">
        {/* It has the id of the button that takes its place, which so keeps the focus. */}
        <button type="submit" id="challenge-link-copy">
          {make}
        </button>
      </form>
    </Row>
  );
};

/** Both lead into a room, which then has the invitation. */
const Together: FC<Props> = ({ viewer: { t }, game, sharing: { canInvite } }) => {
  if (!canInvite && (game.role !== "player" || traitsOf(game).isInRoom || !isOver(game.status))) return null;
  const { title, thisBoard, newBoard, invite } = t.sharing.together;
  return (
    <Row icon="users" title={title} note={(canInvite ? thisBoard : newBoard)({ most: LIMITS.sharedSize })}>
      {canInvite ? (
        <PostButton action={`/games/${game.id}/invitation`}>{invite}</PostButton>
      ) : (
        <PostButton action="/together" fields={boardFields(game.size, game.mode)}>
          {invite}
        </PostButton>
      )}
    </Row>
  );
};

export const Share: FC<Props> = (props) => {
  const { viewer, game, sharing, swap } = props;
  return (
    <div id="share" hx-swap-oob={swap}>
      {sharing.challenge && <ChallengeLeaderboard viewer={viewer} game={game} challenge={sharing.challenge} />}
      <Sheet t={viewer.t} id="share-sheet" title={viewer.t.sharing.title}>
        <DailyLine viewer={viewer} game={game} />
        <Challenge {...props} />
        <Watch {...props} />
        <Together {...props} />
      </Sheet>
    </div>
  );
};

/** Fetches the sheet in a request of its own, because a message on a stream is the same for everyone. */
export const ShareLoader: FC<{ id: string }> = ({ id }) => (
  <div id="share" hx-swap-oob="beforeend">
    <span hidden hx-get={`/games/${id}/share`} hx-trigger="load" hx-swap="none" />
  </div>
);
