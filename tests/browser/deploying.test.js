// A publisher's side of the browser: the preview, redeploys, offline play, overrides and nginx.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { dateOf, dayAt, startOfDay } from "../../site/js/core/calendar.js";
import { BINARY } from "../client/support.js";
import { Player, answerOf } from "./player.js";
import { REPOSITORY, guesswork, hostSite, openPage, scratch } from "./support.js";

function write(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function configure(source, settings) {
  write(source, "guesswork.toml", `lengths = [4, 5]\n${settings}\n[words]\nbuiltin_guesses = false`);
}

/** The folder of a site with one answer of each length, so that every puzzle is known. */
function club(settings = "") {
  const source = scratch();
  configure(source, settings);
  write(source, "words/sources/answers.txt", "pear\napple\n");
  guesswork(["words", "update", "--site", source]);
  return source;
}

/** Changes a module of the game, and so the name of its script. */
function overrideModule(source, addition) {
  guesswork(["override", "--site", source, "site/js/ui/dom.js"]);
  write(source, "site/js/ui/dom.js", readFileSync(join(source, "site/js/ui/dom.js"), "utf8") + addition);
}

async function win(player, word) {
  await player.start({ length: word.length });
  await player.guess(word);
  await player.sees("Word found!");
}

async function until(what, holds) {
  // Chromium may keep a worker that is being replaced until it has been idle for 30 seconds.
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `gave up waiting until ${what}`);
    await sleep(50);
  }
}

/** The addresses in all of the origin's caches. */
function cached(page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map((request) => request.url);
  });
}

const untilCached = (page, part) => until(`${part} is stored`, async () => (await cached(page)).some((url) => url.includes(part)));
const untilInCharge = (page) => until("the worker is in charge", () => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
const workerCount = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** Runs `steps` without a network. The files go too, so that no request can succeed by accident. */
async function offline(site, page, steps) {
  await page.context().setOffline(true);
  renameSync(site.out, `${site.out}-away`);
  await steps();
  renameSync(`${site.out}-away`, site.out);
  await page.context().setOffline(false);
}

/** Starts a server that is stopped when the test ends. */
function startProcess(t, program, args) {
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  t.after(() => child.kill() && exited);
  return child;
}

test("serve reloads the page after an edit, shows a mistake, and recovers", async (t) => {
  const source = club("title = 'First'");
  const [greeting] = await once(startProcess(t, BINARY, ["serve", "--site", source, "--port", "0"]).stderr, "data");
  const [url] = `${greeting}`.match(/http:\S+/);
  const player = await Player.arrive(t, url);
  await win(player, "apple");

  configure(source, "titel = 'Second'");
  await player.sees("guesswork.toml:2: unknown key `titel`");
  configure(source, "title = 'Second'");
  await player.page.getByRole("link", { name: "Second" }).waitFor();
});

test("a page that is open during a redeploy keeps its board, and can start other puzzles", async (t) => {
  const site = await hostSite(club());
  const player = await Player.arrive(t, site.url);
  await player.start();
  await player.press("a", "p");

  const before = readdirSync(join(site.out, "hashed")).filter((name) => name.startsWith("game."));
  overrideModule(site.source, "// Changed.");
  write(site.source, "site/css/custom.css", "h1 { top: 0 }");
  write(site.source, "words/sources/answers.txt", "pear\nplum\napple\n");
  guesswork(["words", "update", "--site", site.source]);
  site.build();
  assert.deepEqual(before.map((name) => existsSync(join(site.out, "hashed", name))), [false, false]);

  await player.guess("ple");
  await player.click("Why these clues?", "Close", "Archive", "Close", "Change setup");
  await win(player, "pear");
  assert.equal(await workerCount(player.page), 0);
});

test("offline play works after one visit, follows a redeploy, and removes itself when turned off", async (t) => {
  const site = await hostSite(club("offline = true"));
  const player = await Player.arrive(t, site.url);
  const { page } = player;
  await untilInCharge(page);
  await offline(site, page, async () => {
    await page.goto(`${site.url}how-to-play?from=chat`);
    assert.equal(page.url(), `${site.url}how-to-play/?from=chat`);
    await page.goto(`${site.url}index.html?from=chat`);
    await win(player, "apple");
  });

  configure(site.source, "offline = true\ntitle = 'Second'");
  overrideModule(site.source, "// Changed.");
  site.build();
  await page.goto(site.url);
  assert.equal(await page.title(), "Second");
  await until("the old script is dropped", async () => !(await cached(page)).some((url) => /hashed\/game\.\w+\.js/.test(url)));
  await offline(site, page, async () => {
    await page.goto(`${site.url}how-to-play/`);
    assert.match(await page.title(), /Second$/);
    await page.goto(site.url);
    await win(player, "apple");
  });

  await page.evaluate(async () => (await caches.open("another game")).put("/other", new Response()));
  configure(site.source, "title = 'Third'");
  site.build();
  await page.goto(site.url);
  assert.equal(await page.title(), "Third");
  await until("the worker is gone", async () => (await workerCount(page)) === 0);
  assert.deepEqual(await page.evaluate(() => caches.keys()), ["another game"]);
});

test("after one visit with no game, the next 14 days start offline: a pinned one, and those of an update too", async (t) => {
  const today = dayAt(Date.now(), 0);
  const source = club("offline = true");
  write(source, "words/sources/answers.txt", "plum\nlemon\n");
  write(source, "words/sources/pins.txt", `${dateOf(today + 9)} kiwi\n`);
  guesswork(["words", "update", "--site", source, "--from", dateOf(today + 7)]);
  const site = await hostSite(source);
  const player = await Player.arrive(t, site.url);
  await untilInCharge(player.page);
  await offline(site, player.page, async () => {
    for (const [ahead, word] of [[0, "apple"], [7, "lemon"], [9, "kiwi"], [14, answerOf(site, dateOf(today + 14), 4)]]) {
      await player.page.clock.setFixedTime(startOfDay(today + ahead, -720));
      await player.reload();
      await player.start();
      await player.guess(word);
      await player.sees("Word found!");
    }
  });
});

test("after 40 weekly updates the page is hardly larger, and every edition still plays, offline too", async (t) => {
  const source = scratch();
  write(source, "guesswork.toml", "offline = true\n[words]\nbuiltin_guesses = false");
  const dateOfWeek = (week) => new Date(Date.UTC(2027, 0, 1 + 7 * week)).toISOString().slice(0, 10);
  // Each week has one answer of each length, and no other week has it.
  const wordOf = (week, length) => `${week}`.padStart(length, "0").replace(/\d/g, (digit) => "abcdefghij"[digit]);
  const update = (week) => {
    write(source, "words/sources/answers.txt", [4, 5, 6].map((length) => wordOf(week, length)).join("\n"));
    guesswork(["words", "update", "--site", source], { env: { ...process.env, GUESSWORK_NOW: `${dateOfWeek(week)}T12:00:00Z` } });
  };
  update(0);
  const site = await hostSite(source);
  const pageBytes = () => gzipSync(readFileSync(join(site.out, "index.html"))).length;
  const before = pageBytes();
  for (let week = 1; week <= 40; week++) update(week);
  site.build();
  const { editions } = JSON.parse(readFileSync(join(site.out, "guesswork.json"), "utf8"));
  t.diagnostic(`the page grew by ${pageBytes() - before} bytes`);
  assert.ok(editions.length === 123 && pageBytes() - before < 300);

  const player = await Player.arrive(t, site.url, { time: `${dateOfWeek(40)}T13:00:00Z` });
  const { page } = player;
  const reveals = async (fragment, word) => {
    await page.goto("about:blank");
    await page.goto(site.url + fragment);
    await player.start();
    await player.giveUp();
    assert.equal(await player.text("answer"), word.toUpperCase());
  };
  await reveals("", wordOf(39, 5));
  await reveals(`#seed=${dateOfWeek(4)}`, wordOf(3, 5));
  const old = editions.find(({ id, length }) => length === 4 && readFileSync(join(source, `words/editions/4-${id}/answers.txt`), "utf8").includes(wordOf(7, 4)));
  await reveals(`#seed=a&length=4&version=r1-${old.id}`, wordOf(7, 4));
  await untilCached(page, old.bundle);
  await offline(site, page, () => reveals(`#seed=b&length=4&version=r1-${old.id}`, wordOf(7, 4)));
});

test("another page can use the download and storage modules, and the game can be written into its page", async (t) => {
  const source = club();
  write(source, "site/js/peek.js", `
    import { puzzleLoader } from "./ui/download.js";
    import { siteShelf } from "./ui/storage.js";
    const root = new URL("../", location.href);
    const { edition } = await puzzleLoader(root, () => "2027-01-04")({ seed: "a", length: 4, mode: "standard" });
    document.body.append(\`\${edition.answers} \${siteShelf(root).load("setup").length}\`);`);
  write(source, "content/peek.md", `<script type="module" src="{{ asset('js/peek.js') }}"></script>`);
  write(source, "site/csp.txt", "default-src 'self' 'unsafe-inline'");
  const template = readFileSync(join(REPOSITORY, "templates/game.html"), "utf8");
  write(source, "templates/game.html", template.replace(` src="{{ asset('js/game.js') }}">`, ">{{ inline('js/game.js').text }}"));
  const site = await hostSite(source);
  const player = await Player.arrive(t, site.url);
  await win(player, "apple");
  await player.sees("Guesswork 1/6");
  await player.page.goto(`${site.url}peek/`);
  await player.sees("pear 5");
});

test("a publisher's own scripts and styles run as they were written", async (t) => {
  const source = club();
  write(source, "site/js/extra/motto.js", "export default {} / 2; const byId = '/'; export { byId as slash };");
  overrideModule(source, "import nan, * as all from '../extra/motto.js';\nself.seen = `${nan} ${all.slash}`;");
  write(source, "site/art/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
  write(source, "site/css/club.css", "body { margin: 1px/**/2px; background-image: url(../art/dot.svg) }");
  write(source, "site/css/custom.css", "@import 'club.css';");
  const player = await Player.arrive(t, (await hostSite(source)).url);
  await win(player, "apple");

  const { seen, margin, picture } = await player.page.evaluate(async () => {
    const { margin, backgroundImage } = getComputedStyle(document.body);
    return { seen: self.seen, margin, picture: (await fetch(backgroundImage.split('"')[1])).status };
  });
  assert.deepEqual([seen, margin, picture], ["NaN /", "1px 2px", 200]);
});

test("the 404 page works at any depth under the policy in _headers", async (t) => {
  const site = await hostSite(club());
  const [, policy] = readFileSync(join(site.out, "_headers"), "utf8").match(/^ {2}Content-Security-Policy: (.*)/m);
  const page = await openPage(t, site.url);
  const headers = { "Content-Security-Policy": policy, "Content-Type": "text/html" };
  await page.route("**/lost", (route) => route.fulfill({ status: 404, headers, path: join(site.out, "404.html") }));
  await page.goto(`${site.url}deep/down/lost`);
  await page.locator(`.brand[href="${site.url}"]`).waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).margin), "0px");
});

const NGINX = [...process.env.PATH.split(delimiter), "/usr/sbin"].map((folder) => join(folder, "nginx")).find(existsSync);
const MIME_TYPES = ["/etc", "/usr/local/etc", "/opt/homebrew/etc"].map((folder) => `${folder}/nginx/mime.types`).find(existsSync);

/** Runs nginx on loopback with the documented recipe, and `folder` in place of /var/www. */
async function startNginx(t, folder) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");

  const recipe = readFileSync(join(REPOSITORY, "docs/hosting/nginx.conf"), "utf8").replaceAll("/var/www", folder);
  const buffers = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`);
  const server = `include ${MIME_TYPES}; access_log off; ${buffers.join(" ")} server { listen ${address};\n${recipe}}`;
  write(folder, "nginx.conf", `daemon off; user ${userInfo().username}; pid ${folder}/pid; events {} http { ${server} }`);
  startProcess(t, NGINX, ["-e", "stderr", "-c", join(folder, "nginx.conf")]);
  await until("nginx listens", () => existsSync(join(folder, "pid")));
  return `http://${address}/game`;
}

test("the nginx recipe serves the game under a subpath", { skip: !NGINX && "nginx is not installed" }, async (t) => {
  const [source, folder] = [club(), scratch()];
  guesswork(["build", "--site", source, "--out", join(folder, "game")]);
  const url = await startNginx(t, folder);
  await win(await Player.arrive(t, url), "apple");
  guesswork(["check", "--site", source, "--published", url]);

  const { editions } = await (await fetch(`${url}/guesswork.json`)).json();
  const script = readdirSync(join(folder, "game/hashed")).find((name) => name.endsWith(".js"));
  const forEver = "public, max-age=31536000, immutable";
  for (const [path, ...expected] of [
    ["", 200, "no-cache", "text/html"],
    ["manifest.webmanifest", 200, "no-cache", "application/manifest+json"],
    [editions[0].bundle, 200, forEver, "application/json"],
    [`hashed/${script}`, 200, forEver, "application/javascript"],
    ["hashed/gone.js", 404, null, "text/html"],
    [".guesswork-output.json", 404, null, "text/html"],
  ]) {
    const { status, headers } = await fetch(`${url}/${path}`, { method: "HEAD" });
    assert.deepEqual([status, headers.get("Cache-Control"), headers.get("Content-Type")], expected, path);
  }
  assert.equal((await fetch(`${url}/hashed/${script}`)).headers.get("Content-Encoding"), "gzip");
  assert.match(await (await fetch(`${url}/no/such/page`)).text(), /Page not found/);
});
