// Holds event streams open on one game of a server on this machine, and reads them. Given a version on standard input,
// it waits until every stream has brought that version, says so, and ends.
import { once } from "node:events";
import { connect } from "node:net";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const [port, path, count] = process.argv.slice(2);
// It shares a core with the player, whose times are being taken.
setPriority(19);
const versions = [];
for (let watcher = 0; watcher < Number(count); watcher++) {
  const socket = connect(Number(port), "127.0.0.1").setEncoding("latin1");
  socket.write(`GET ${path}/events HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`);
  const [head] = await once(socket, "data");
  if (!head.startsWith("HTTP/1.1 200")) throw new Error(`A stream was refused: ${head}`);
  let tail = "";
  socket.on("data", (chunk) => {
    const found = [...(tail + chunk).matchAll(/name="version" value="(\d+)"/g)].at(-1);
    if (found) versions[watcher] = found[1];
    tail = chunk.slice(-40);
  });
}
console.log("watching");

const wanted = String(await once(process.stdin, "data"));
const arrived = () => versions.filter((version) => version === wanted).length;
for (let waited = 0; arrived() < Number(count) && waited < 5000; waited += 5) await sleep(5);
process.stdout.write(`${arrived()}`, () => process.exit());
