// Runs Debian's Caddy and nginx with the files in deploy/, changed only to listen on loopback with a certificate of their own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { freePort } from "../support/process.ts";

/** The address that `ask` comes from, so that it can be told from the server's in a log. */
export const VISITOR = "127.0.0.9";

function shipped(name, server) {
  return readFileSync(`deploy/${name}`, "utf8").replaceAll("127.0.0.1:3000", new URL(server.url).host);
}

const COMMANDS = {
  async caddy(server, port, file) {
    const own = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
    writeFileSync(
      file("Caddyfile"),
      shipped("Caddyfile", server).replace("{", own).replace("mines.example.org", `localhost:${port}`),
    );
    return ["caddy", "run", "--adapter", "caddyfile", "--config", file("Caddyfile")];
  },

  async nginx(server, port, file) {
    const certificate = ["-subj", "/CN=localhost", "-keyout", file("privkey.pem"), "-out", file("fullchain.pem")];
    execFileSync("openssl", ["req", "-x509", "-nodes", "-newkey", "rsa:2048", ...certificate], { stdio: "ignore" });
    const site = shipped("nginx.conf", server)
      .replace(/listen \[::\].*/g, "")
      .replace("listen 80", `listen 127.0.0.1:${await freePort()}`)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace(/\/etc\/letsencrypt\/live\/mines.example.org|\/var\/log\/nginx/g, server.folder);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${file(kind)};`,
    );
    const main = `daemon off; master_process off; pid ${file("pid")}; error_log stderr; events {}`;
    writeFileSync(file("nginx.conf"), `${main} http { gzip on; ${temporary.join(" ")}\n${site} }`);
    return ["nginx", "-e", "stderr", "-c", file("nginx.conf")];
  },
};

export async function startShipped(name, server) {
  const [port, file] = [await freePort(), (each) => join(server.folder, each)];
  const [command, ...args] = await COMMANDS[name](server, port, file);
  const env = {
    ...process.env,
    PATH: `${process.env.PATH}:/usr/sbin`,
    XDG_DATA_HOME: server.folder,
    XDG_CONFIG_HOME: server.folder,
  };
  const child = spawn(command, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  let printed = "";
  child.stderr.on("data", (text) => (printed += text));
  await once(child, "spawn");
  onTestFinished(() => void child.kill("SIGKILL"));

  const ask = async (path) => {
    const options = { host: "127.0.0.1", servername: "localhost", localAddress: VISITOR, rejectUnauthorized: false };
    const [answer] = await once(
      request({ ...options, port, path, agent: false, headers: { host: `localhost:${port}` } }).end(),
      "response",
    );
    return answer;
  };
  await vi.waitFor(async () => (await ask("/healthz")).resume(), { timeout: 20_000 });
  return {
    url: `https://localhost:${port}`,
    ask,
    log: () => printed + (existsSync(file("error.log")) ? readFileSync(file("error.log"), "utf8") : ""),
  };
}
