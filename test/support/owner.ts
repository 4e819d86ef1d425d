import { createOwnerLink } from "../../src/services/admin/sign-in.ts";
import { Client } from "./client.ts";

/** A browser that has used a link to the owner's pages. */
export async function ownerOf(server) {
  const { headers } = await new Client(server).post(`/admin/link/${await createOwnerLink(server.deps)}`);
  const cookie = headers.getSetCookie().find((each) => each.startsWith("owner="));
  return new Client(server, { cookie: cookie.split(";")[0] });
}
