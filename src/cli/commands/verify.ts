import { Command } from "commander";
import { verifyScores } from "../../services/admin/moderation.ts";
import { Failure } from "../failure.ts";
import { openForCommand } from "../moderating.ts";

export const verifyCommand = new Command("verify")
  .description("replay every ranked game, and report any that disagrees with its score")
  .action(() => {
    let [games, wrong] = [0, 0];
    for (const { gameId, problems } of verifyScores(openForCommand().db)) {
      games++;
      if (problems.length > 0) wrong++;
      for (const problem of problems) console.log(`${gameId}\t${problem}`);
    }
    if (wrong > 0) throw new Failure(`${wrong} of ${games} ranked games disagree with their scores.`);
    console.log(`All ${games} ranked games agree with their scores.`);
  });
