// Loaded with `--import`, this stalls a command for good just before it renames a file to a name that ends in
// STALL_BEFORE, so that a test can kill it at exactly that step.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (to.endsWith(process.env.STALL_BEFORE)) {
    fs.writeSync(1, "stalled\n");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  renameSync(from, to);
};
syncBuiltinESMExports();
