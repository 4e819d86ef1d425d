import { Command } from "commander";
import { minuteOf } from "../../rules/admin.ts";
import { changeSite, type SiteChange, showSite } from "../../services/admin/site.ts";
import { openForCommand } from "../moderating.ts";

export const siteCommand = new Command("site")
  .description('print or set the site\'s name, welcome, colour and time zone; "" puts one back')
  .option("--name <text>", "shown in titles, previews and the manifest")
  .option("--welcome <text>", "a line under the board on the home page")
  .option("--accent <#RRGGBB>", "the colour of the main buttons")
  .option("--time-zone <zone>", "where the day turns at midnight, such as Asia/Shanghai")
  .action(async (change: SiteChange) => {
    const deps = openForCommand();
    if (Object.keys(change).length > 0) await changeSite(deps, change);
    const { name, welcome, accent, timeZone, today, turnsAt } = showSite(deps);
    const lines = { Name: name, Welcome: welcome, Accent: accent, "Time zone": timeZone };
    for (const [label, value] of Object.entries(lines)) console.log(`${label}: ${value ?? "(not set)"}`);
    console.log(`Today is ${today}. The next day begins at ${minuteOf(turnsAt)} UTC.`);
  });
