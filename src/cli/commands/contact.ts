import { Command } from "commander";
import { contactOf } from "../../services/admin/contact.ts";
import { changeSite } from "../../services/admin/site.ts";
import { openForCommand } from "../moderating.ts";

export const contactCommand = new Command("contact")
  .description("print or set how to reach you, which /privacy shows to everyone")
  .argument("[text]", 'an email address, a link or a line of text; "" removes it')
  .action(async (text: string | undefined) => {
    const deps = openForCommand();
    if (text !== undefined) await changeSite(deps, { contact: text });
    const contact = contactOf(deps);
    console.log(contact === undefined ? "No contact is set." : `Contact: ${contact}`);
  });
