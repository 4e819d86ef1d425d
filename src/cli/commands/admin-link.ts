import { Command } from "commander";
import { LIMITS } from "../../rules/limits.ts";
import { createOwnerLink, signOutEverywhere } from "../../services/admin/sign-in.ts";
import { reachOfServer } from "../../web/reach.ts";
import { readConfig } from "../config.ts";
import { openForCommand } from "../moderating.ts";

export const adminLinkCommand = new Command("admin-link")
  .description(`print a link that signs one browser in to the owner's pages, within ${LIMITS.ownerLinkMinutes} minutes`)
  .option("--revoke", "print none, and end every sign-in and unused link")
  .action(async ({ revoke }: { revoke?: boolean }) => {
    const deps = openForCommand();
    if (revoke) {
      await signOutEverywhere(deps);
      console.log("Every sign-in and link has ended.");
      return;
    }
    const { site, address } = readConfig(process.env);
    console.log(`${reachOfServer(site, address.port).origin}/admin/link/${await createOwnerLink(deps)}`);
  });
