// As much of W3C WebDriver as the tests use.

import { setTimeout as sleep } from "node:timers/promises";

export const KEYS = { backspace: "\uE003", tab: "\uE004", enter: "\uE007", control: "\uE009", escape: "\uE00C", right: "\uE014" };

const PATIENCE_MS = 30_000;
const COMMAND_TIMEOUT_MS = 120_000;

/** Asks again until the answer is truthy, and gives it. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(50);
  }
}

async function request(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Session {
  #url;

  constructor(url) {
    this.#url = url;
  }

  /** Opens a browser through a driver that may still be starting. */
  static async open(driverUrl, capabilities) {
    await until("the driver listens", () => request("GET", `${driverUrl}/status`).catch(() => false));
    const { sessionId } = await request("POST", `${driverUrl}/session`, { capabilities: { alwaysMatch: capabilities } });
    return new Session(`${driverUrl}/session/${sessionId}`);
  }

  #post(command, body) {
    return request("POST", `${this.#url}/${command}`, body);
  }

  close() {
    return request("DELETE", this.#url);
  }

  goTo(url) {
    return this.#post("url", { url });
  }

  resize(size) {
    return this.#post("window/rect", size);
  }

  /** Calls a function in the page, and awaits its result. Elements can be passed both ways. */
  evaluate(code, ...args) {
    return this.#post("execute/sync", { script: typeof code === "string" ? code : `return (${code})(...arguments)`, args });
  }

  #mouse({ x, y }, ...actions) {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 };
    return this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions: [move, ...actions] }] });
  }

  hoverAt(point) {
    return this.#mouse(point);
  }

  clickAt(point) {
    return this.#mouse(point, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
  }

  /** Presses keys one after another, wherever the focus is, with `modifier` held if there is one. */
  type(keys, modifier) {
    const holding = (value, ...actions) => [{ type: "keyDown", value }, ...actions, { type: "keyUp", value }];
    const presses = [...keys].flatMap((key) => holding(key));
    const actions = modifier ? holding(modifier, ...presses) : presses;
    return this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  chooseFile(input, path) {
    return this.#post(`element/${Object.values(input)[0]}/value`, { text: path });
  }

  async screenshot() {
    return Buffer.from(await request("GET", `${this.#url}/screenshot`), "base64");
  }
}
