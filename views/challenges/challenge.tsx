import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { ChallengeRow, ChallengeView } from "../../src/services/challenges/visible.ts";
import { time } from "../ui/format.ts";
import { Table, You } from "../ui/table.tsx";

function resultText(t: Texts, { outcome, value }: ChallengeRow): string {
  if (outcome === "lost") return t.daily.cleared(value);
  return outcome === "won" ? time(t, value) : t.challenges.unrankedWin(time(t, value));
}

/** Names link nowhere: a player's page lists their games, and one of those shows this board. */
export const ChallengeLeaderboard: FC<{ t: Texts; challenge: ChallengeView }> = ({
  t,
  challenge: { rows, finished },
}) => (
  <section class="card">
    <h2>{t.challenges.title}</h2>
    {!finished && <p>{t.challenges.intro}</p>}
    <Table label={t.challenges.title} columns={[t.scores.rank, t.scores.name, t.players.result]}>
      {rows.map((row) => (
        <tr aria-current={row.own ? "true" : undefined}>
          <td>{row.rank}</td>
          <th scope="row" class="player">
            <bdi>{row.name}</bdi> {row.own && <You t={t} />}
            {row.isSender && !row.own && <span class="badge">{t.challenges.sender}</span>}
          </th>
          <td class={row.outcome === "won" ? undefined : "wraps"}>
            {row.gameId ? <a href={`/games/${row.gameId}/replay`}>{resultText(t, row)}</a> : resultText(t, row)}
          </td>
        </tr>
      ))}
    </Table>
    <small>{t.daily.honour}</small>
  </section>
);
