// Starts real WebKit and Firefox. Each gives `send(command, parameters)`, which takes WebDriver's commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { freePort } from "../support/process.ts";

const STARTING = { timeout: 40_000, interval: 100 };

/** Runs a program, and whatever it starts, until the test ends. */
async function run(program, args, home, environment = {}) {
  const env = { PATH: process.env.PATH, HOME: home, ...environment };
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`Cannot run ${program}. On Debian, install firefox-esr, webkit2gtk-driver and xvfb.`, { cause });
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await exited;
  });
  child.stdout.resume();
  return child;
}

function scratchHome() {
  const home = mkdtempSync(join(tmpdir(), "hypermines-browser-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  return home;
}

const WEBDRIVER_PATHS = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  TakeScreenshot: "screenshot",
};

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function startWebKit() {
  const home = scratchHome();
  const screen = await run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], home);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  await run("WebKitWebDriver", [`--port=${port}`], home, { DISPLAY: `:${Number(display)}`, NO_AT_BRIDGE: "1" });

  const driver = `http://127.0.0.1:${port}`;
  async function call(path, parameters) {
    const response = await fetch(
      `${driver}/${path}`,
      parameters && { method: "POST", body: JSON.stringify(parameters) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`${driver}/status`), STARTING);
  const { sessionId } = await call("session", { capabilities: {} });
  return (command, parameters) => call(`session/${sessionId}/${WEBDRIVER_PATHS[command]}`, parameters);
}

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    // One command is out at a time, so nothing follows a message.
    if (!start || bytes.length - start < Number(bytes.subarray(0, start - 1))) continue;
    yield JSON.parse(bytes.subarray(start));
    bytes = Buffer.alloc(0);
  }
}

/** Debian has no geckodriver, so this speaks to Marionette, the WebDriver inside every Firefox. */
export async function startFirefox() {
  const home = scratchHome();
  writeFileSync(join(home, "user.js"), 'user_pref("marionette.port", 0);');
  await run(process.env.FIREFOX_PATH ?? "firefox-esr", ["--headless", "--marionette", "--profile", home], home);
  const port = await vi.waitUntil(() => {
    const file = join(home, "MarionetteActivePort");
    return existsSync(file) && Number(readFileSync(file));
  }, STARTING);

  const socket = connect(port, "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  const messages = messagesFrom(socket);
  const _greeting = await messages.next();
  let sent = 0;
  // Only a screenshot comes without parameters, and Marionette would take the whole page instead of the window.
  async function send(command, parameters = { full: false }) {
    const message = JSON.stringify([0, ++sent, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`Firefox refused ${command}: ${error.error}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession", {});
  return send;
}
