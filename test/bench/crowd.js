// Holds event streams open on one game of a server on this machine, and reads them, until it is stopped.
import { connect } from "node:net";
import { setPriority } from "node:os";

const [port, path, count] = process.argv.slice(2);
// It shares a core with the player, whose times are being taken.
setPriority(19);
for (let watcher = 0; watcher < Number(count); watcher++) {
  const socket = connect(Number(port), "127.0.0.1");
  socket.write(`GET ${path}/events HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`);
  const head = await new Promise((resolve) => socket.once("data", resolve));
  if (!String(head).startsWith("HTTP/1.1 200")) throw new Error(`A stream was refused: ${head}`);
  socket.resume();
}
console.log("watching");
