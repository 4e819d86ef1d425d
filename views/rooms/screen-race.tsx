import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Standing } from "../../src/services/rooms/visible.ts";
import { percent } from "../ui/format.ts";
import { WholeName } from "./results.tsx";
import { resultText } from "./words.ts";

/** A bar is this many tiles, and only a finish fills the last. */
const TILES = 14;
/** The most racers in one column, and in two columns of large type. */
const [FEW, SOME] = [8, 24];

const Row: FC<{ t: Texts; standing: Standing }> = ({ t, standing }) => {
  const { person, rank, percent: cleared, finishMs, frozenFor } = standing;
  return (
    <tr data-standing={rank ?? undefined} class={frozenFor ? "frozen" : finishMs === null ? undefined : "finished"}>
      <td>{rank}</td>
      <th scope="row">
        <WholeName t={t} person={person} />
      </th>
      <td class="bar">
        <progress max={TILES} value={Math.floor((cleared * TILES) / 100)} aria-label={percent(t, cleared, 100)} />
      </td>
      <td>{frozenFor ? t.rooms.frozenFor({ seconds: frozenFor }) : resultText(t, standing)}</td>
    </tr>
  );
};

export const ScreenRace: FC<{ t: Texts; standings: readonly Standing[] }> = ({ t, standings }) => {
  const half = Math.ceil(standings.length / 2);
  const columns = standings.length > FEW ? [standings.slice(0, half), standings.slice(half)] : [standings];
  return (
    <div class="race" data-racers={standings.length > SOME ? "many" : standings.length > FEW ? "some" : "few"}>
      {columns.map((rows) => (
        <table aria-label={t.rooms.standings}>
          <thead>
            <tr>
              <th scope="col">{t.scores.rank}</th>
              <th scope="col">{t.scores.name}</th>
              <th scope="col" colspan={2}>
                {t.rooms.clearedColumn}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((standing) => (
              <Row t={t} standing={standing} />
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
};
