import { Command } from "commander";
import { checkWhole } from "../../db/damage.ts";
import { verifyScores } from "../../services/admin/verify.ts";
import { Failure } from "../failure.ts";
import { openForCommand } from "../moderating.ts";
import { withDatabaseAt } from "../storage.ts";

export const verifyCommand = new Command("verify")
  .description("check the file for damage, replay every ranked game, and report any that disagrees with its score")
  .action(() => {
    const { db } = openForCommand();
    withDatabaseAt(db.$client.name, () => checkWhole(db.$client));
    let [games, wrong] = [0, 0];
    for (const { gameId, problems } of verifyScores(db)) {
      games++;
      if (problems.length > 0) wrong++;
      for (const problem of problems) console.log(`${gameId}\t${problem}`);
    }
    if (wrong > 0) throw new Failure(`${wrong} of ${games} ranked games disagree with their scores.`);
    console.log(`All ${games} ranked games agree with their scores.`);
  });
