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

/** The block of docs/deploy.md that is in this language. */
function inGuide(language) {
  return new RegExp(`\`\`\`${language}\\n([^\`]*auth[^\`]*)`).exec(readFileSync("docs/deploy.md", "utf8"))[1];
}

const COMMANDS = {
  async caddy(server, port, file, password) {
    const hash = password && execFileSync("caddy", ["hash-password", "--plaintext", password], { encoding: "utf8" });
    const lock = password ? inGuide("caddyfile").replace("HASH", () => hash.trim()) : "";
    const own = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
    writeFileSync(
      file("Caddyfile"),
      shipped("Caddyfile", server)
        .replace("{", own)
        .replace("mines.example.org", `localhost:${port}`)
        .replace("encode ", () => `${lock}encode `),
    );
    return ["caddy", "run", "--adapter", "caddyfile", "--config", file("Caddyfile")];
  },

  async nginx(server, port, file, password) {
    if (password) writeFileSync(file("passwords"), `friends:${execFileSync("openssl", ["passwd", "-6", password])}`);
    const lock = password ? inGuide("nginx").replace(/\/etc\/[^;]+/, file("passwords")) : "";
    const certificate = ["-subj", "/CN=localhost", "-keyout", file("privkey.pem"), "-out", file("fullchain.pem")];
    execFileSync("openssl", ["req", "-x509", "-nodes", "-newkey", "rsa:2048", ...certificate], { stdio: "ignore" });
    const site = shipped("nginx.conf", server)
      .replace("location / {", `location / {\n${lock}`)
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

export async function startShipped(name, server, { password }: { password?: string } = {}) {
  const [port, file] = [await freePort(), (each) => join(server.folder, each)];
  const [command, ...args] = await COMMANDS[name](server, port, file, password);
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

  const ask = async (path, headers = {}) => {
    const options = { host: "127.0.0.1", servername: "localhost", localAddress: VISITOR, rejectUnauthorized: false };
    const [answer] = await once(
      request({ ...options, port, path, agent: false, headers: { ...headers, host: `localhost:${port}` } }).end(),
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
