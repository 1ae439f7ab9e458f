// Finds each engine's programs, and starts them with a profile that lasts for one test file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { scratch } from "../client/support.js";
import { Session } from "./webdriver.js";

/** Where tests/install puts what the system's package manager lacks. */
const TOOLS = join(homedir(), ".cache/guesswork");

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  // The panel takes the focus a moment after a download, which pauses a game.
  "browser.download.alwaysOpenPanel": false,
  "browser.download.panel.shown": true,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

function findProgram(...names) {
  const installed = ["geckodriver/bin", "firefox/bin/FirefoxApp"].map((folder) => join(TOOLS, folder));
  const folders = [...installed, ...process.env.PATH.split(delimiter), "/Applications/Firefox.app/Contents/MacOS"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Listens on loopback, and gives the port. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

function gecko(name, binary) {
  const geckodriver = findProgram("geckodriver");
  return {
    name,
    needs: { [name]: binary, geckodriver },
    savesDownloads: true,
    async startDriver({ start, port, home, downloads }) {
      start(geckodriver, ["--host=127.0.0.1", `--port=${port}`, "--websocket-port=0", `--profile-root=${home}`]);
      const prefs = { ...QUIET_FIREFOX, "browser.download.folderList": 2, "browser.download.dir": downloads };
      return { "moz:firefoxOptions": { binary, args: ["-headless"], prefs } };
    },
  };
}

function webkit() {
  const needs = { WebKitWebDriver: findProgram("WebKitWebDriver"), Xvfb: findProgram("Xvfb") };
  return {
    name: "WebKit",
    needs,
    // It asks where to save, in a window that the driver can't reach.
    savesDownloads: false,
    async startDriver({ start, port }) {
      const screen = start(needs.Xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"], {}, "pipe");
      const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(60_000) });
      const env = { DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
      start(needs.WebKitWebDriver, ["--host=127.0.0.1", `--port=${port}`], env);
      // The driver knows where its own MiniBrowser is.
      return {};
    },
  };
}

export const WEBKIT = webkit();
export const FIREFOX = gecko("Firefox", findProgram("firefox-esr", "firefox"));
export const OLD_FIREFOX = gecko("Firefox 102", [join(TOOLS, "firefox-102/bin/FirefoxApp/firefox")].find(existsSync));

/** Starts an engine. Gives its session, the folder that it downloads to, and a function that stops it all. */
export async function launch(engine) {
  const [home, downloads] = [scratch(), scratch()];
  const children = [];
  const start = (program, args, env, stdout = "ignore") => {
    const child = spawn(program, args, { env: { PATH: process.env.PATH, HOME: home, ...env }, stdio: ["ignore", stdout, "ignore"] });
    children.push({ child, exited: once(child, "exit") });
    return child;
  };
  // Whatever a browser asks of any other host goes to a proxy that hangs up.
  const deadEnd = createServer((socket) => socket.destroy()).unref();
  const address = `127.0.0.1:${await listen(deadEnd)}`;
  const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
  const stopPrograms = async () => {
    for (const { child, exited } of children.reverse()) if (child.kill()) await exited;
  };
  try {
    const port = await freePort();
    const options = await engine.startDriver({ start, port, home, downloads });
    const session = await Session.open(`http://127.0.0.1:${port}`, { ...options, proxy, unhandledPromptBehavior: "accept" });
    return { session, downloads, stop: () => session.close().finally(stopPrograms) };
  } catch (error) {
    await stopPrograms();
    throw error;
  }
}
