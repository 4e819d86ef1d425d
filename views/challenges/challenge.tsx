import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type {
  ChallengeResult,
  ChallengeRow,
  ChallengeTableView,
  ChallengeView,
} from "../../src/services/challenges/visible.ts";
import type { GameProps } from "../games/board.tsx";
import { time } from "../ui/format.ts";
import { nameText, PlayerName } from "../ui/names.tsx";
import { RankCell, Table, You } from "../ui/table.tsx";
import { NameForm } from "../visitors/name-form.tsx";

export function challengeResultText(t: Texts, { outcome, value }: ChallengeResult, decimals: 1 | 3 = 3): string {
  if (outcome === "lost") return t.daily.cleared({ percent: value });
  return outcome === "won" ? time(t, value, decimals) : t.challenges.unrankedWin({ time: time(t, value, decimals) });
}

/** Names link nowhere: a player's page lists their games, and one of those shows this board. */
const Row: FC<{ t: Texts; row: ChallengeRow }> = ({ t, row }) => (
  <tr aria-current={row.own ? "true" : undefined}>
    <RankCell t={t} rank={row.rank} />
    <th scope="row" class="player">
      <PlayerName t={t} name={row.name} /> {row.own && <You t={t} />}
      {row.isSender && !row.own && <span class="badge">{t.challenges.sender}</span>}
    </th>
    <td class={row.outcome === "won" ? undefined : "wraps"}>
      {/* With an id, a link keeps the focus when a row arrives above it. */}
      {row.gameId ? (
        <a id={`replay-${row.gameId}`} href={`/games/${row.gameId}/replay`} rel="nofollow">
          {challengeResultText(t, row)}
        </a>
      ) : (
        challengeResultText(t, row)
      )}
    </td>
  </tr>
);

/** It asks for itself again and again, and needs no stream. It is no live region, so a screen reader is left in peace. */
const PolledTable: FC<{ t: Texts; table: ChallengeTableView }> = ({
  t,
  table: { token, finished, rows, held, digest },
}) => (
  <>
    <p hidden={finished}>{t.challenges.intro}</p>
    {(held || rows.length === 0) && <p>{held ? t.challenges.held[held] : t.challenges.empty}</p>}
    {rows.length > 0 && (
      <Table label={t.challenges.title} columns={[t.scores.rank, t.scores.name, t.players.result]}>
        {rows.map((row) => (
          <Row t={t} row={row} />
        ))}
      </Table>
    )}
    <span
      id="challenge-poll"
      hidden
      data-poll
      hx-get={`/challenges/${token}/table?seen=${digest}`}
      hx-trigger="every 3s"
      hx-swap="none"
    />
  </>
);

/** The answer to a poll. For a challenge that is gone, it ends the polling. */
export const tableUpdate = (t: Texts, table: ChallengeTableView | null) => (
  <div id="challenge-table" class="stack" hx-swap-oob="outerMorph">
    {table ? <PolledTable t={t} table={table} /> : <p>{t.challenges.gone}</p>}
  </div>
);

export const ChallengeLeaderboard: FC<GameProps & { challenge: ChallengeView }> = ({ viewer, game, challenge }) => {
  const { t } = viewer;
  const { token, knewBoard, generatedName } = challenge;
  // The result of a win with a score has a form for the name already.
  const isAskedAbove = game.role === "player" && game.result?.own?.isHidden === false;
  return (
    <section id="challenge" class="panel">
      <h2>{t.challenges.table}</h2>
      {knewBoard && (
        <p id="knew-board" class="callout">
          {t.challenges.knewBoard}
        </p>
      )}
      <div id="challenge-table" class="stack">
        <PolledTable t={t} table={challenge} />
      </div>
      {generatedName !== null && !isAskedAbove && (
        <NameForm
          viewer={viewer}
          label={t.challenges.askName}
          value=""
          placeholder={nameText(t, generatedName)}
          back={game.id ? `/games/${game.id}` : `/challenges/${token}`}
        />
      )}
    </section>
  );
};
