import { createHmac } from "node:crypto";
import { getSiteValue, setSiteValue } from "../../db/site-values.ts";
import { newToken } from "../tokens.ts";
import type { Transaction } from "../write.ts";

const KEY = "sourceKey";
const HEX_DIGITS = 12;

/** What stands for an address in the database. The first call stores the key. */
export function sourceOf({ db }: Transaction, address: string): string {
  let key = getSiteValue(db, KEY);
  if (key === undefined) {
    key = newToken();
    setSiteValue(db, KEY, key);
  }
  return createHmac("sha256", key).update(address).digest("hex").slice(0, HEX_DIGITS);
}
