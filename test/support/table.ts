import { type Browser, type BrowserContext, type Page, expect } from "@playwright/test";
import type { WorldData } from "../../tools/sandbox/common/protocol";
import type { Sandbox } from "../../tools/sandbox/server/index";
import type { TrafficEntry } from "../../tools/sandbox/server/sockets";
import { USERS, type UserName } from "../../tools/sandbox/server/users";

export interface JoinOptions {
  theme?: "dark" | "light";
  noCanvas?: boolean;
  /** Join from another browser, which shares no local storage with the user's other pages. */
  newDevice?: boolean;
  /** Open `/stream`, which shows the chat log alone. */
  stream?: boolean;
}

const VIEWPORT = { width: 1366, height: 768 };

/** Counts in session storage, which belongs to one tab and survives a reload. */
function countInputs() {
  const count = (kind: string) => (event: Event) => {
    // A label forwards its click, and Enter on a button makes one: only a press of the pointer counts.
    const modifier = ["Shift", "Control", "Alt", "Meta"].includes((event as KeyboardEvent).key);
    if (event.isTrusted && !modifier) sessionStorage[kind] = Number(sessionStorage[kind] ?? 0) + 1;
  };
  addEventListener("pointerdown", count("sandbox.clicks"), true);
  addEventListener("keydown", count("sandbox.keys"), true);
}

/** One world and the people at it. */
export class Table {
  /** The id of each user. */
  readonly ids = Object.fromEntries(Object.entries(USERS).map(([name, { _id }]) => [name, _id])) as Record<
    UserName,
    string
  >;
  /** Every page error, console error and sandbox violation so far. */
  readonly errors: string[] = [];
  /** Called with each new page, before it loads. */
  preparePage?: (page: Page) => Promise<unknown>;
  readonly #expected: RegExp[] = [];
  readonly #contexts: BrowserContext[] = [];
  readonly #devices = new Map<UserName, BrowserContext>();

  constructor(
    private readonly browser: Browser,
    readonly sandbox: Sandbox,
  ) {
    sandbox.hub.recording = true;
  }

  /** Opens a page as this user and waits for `ready`. Joining again opens a second tab. */
  async join(
    user: UserName,
    { theme = "dark", noCanvas = false, newDevice = false, stream = false }: JoinOptions = {},
  ): Promise<Page> {
    let context = newDevice ? undefined : this.#devices.get(user);
    if (!context) {
      context = await this.browser.newContext({ viewport: VIEWPORT, colorScheme: theme });
      this.#contexts.push(context);
      this.#devices.set(user, context);
    }
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    // Scripts run by tsx hand the page functions that call this helper of its compiler.
    await page.addInitScript("globalThis.__name = (fn) => fn");
    await page.addInitScript(countInputs);
    await page.addInitScript((value) => localStorage.setItem("core.noCanvas", value), String(noCanvas));
    await this.preparePage?.(page);
    await page.goto(this.sandbox.urlFor(this.ids[user], theme).replace("/game", stream ? "/stream" : "/game"));
    await this.ready(page);
    return page;
  }

  /** Waits until the page has booted, as after a reload that the system started itself. */
  async ready(page: Page): Promise<void> {
    await page.waitForFunction("globalThis.sandbox?.booted || globalThis.sandbox?.failure", undefined, {
      polling: 20,
      timeout: 60_000,
    });
    const failure = await page.evaluate<string | undefined>("sandbox.failure");
    if (failure) throw new Error(`The page did not boot: ${failure}`);
  }

  async reload(page: Page): Promise<void> {
    await page.reload();
    await this.ready(page);
  }

  /** Closes the tab, and waits until the server has seen it go. */
  async leave(page: Page): Promise<void> {
    await this.#disconnecting(page, () => page.close());
  }

  /** Cuts the page's connection until `restore`. It never gets what it misses; what it sends meanwhile goes out late. */
  async drop(page: Page): Promise<void> {
    await this.#disconnecting(page, () => page.evaluate("sandbox.drop()"));
  }

  async #disconnecting(page: Page, act: () => Promise<unknown>): Promise<void> {
    const id = await page.evaluate<string | undefined>("game.socket.id");
    await act();
    await expect.poll(() => this.sandbox.hub.isConnected(id), { intervals: [10] }).toBe(false);
  }

  /** Resolves once the page is connected again, or has reloaded itself on reconnecting. */
  async restore(page: Page): Promise<void> {
    await page.evaluate("void sandbox.restore()");
    await page.waitForFunction("globalThis.sandbox?.booted && game.socket.connected", undefined, { polling: 20 });
  }

  /** Fixes the next faces that this page rolls, or with `{seed}` makes all its later rolls repeatable. */
  async dice(page: Page, dice: number[] | { seed: number }): Promise<void> {
    await page.evaluate(Array.isArray(dice) ? `sandbox.fixDice([${dice.join()}])` : `sandbox.seedDice(${dice.seed})`);
  }

  /** Delays every message by this many milliseconds each way, for one user or for all. */
  latency(ms: number, user?: UserName): void {
    this.sandbox.hub.latency.set(user ? this.ids[user] : "*", ms);
  }

  /** Resolves when a page sends a document write that `matches`. Nothing that it sends from then on arrives. */
  stall(matches: (request: any) => boolean): Promise<void> {
    const { hub } = this.sandbox;
    return new Promise((resolve) => {
      hub.stalls = (event, payload) => {
        if (event !== "modifyDocument" || !matches(payload)) return false;
        hub.stalls = undefined;
        resolve();
        return true;
      };
    });
  }

  /** Everything that has crossed a socket. Empty it with `traffic.length = 0`. */
  get traffic(): TrafficEntry[] {
    return this.sandbox.hub.traffic;
  }

  /** How often the user has clicked and pressed a key in this tab. `fill` and `selectOption` press nothing. */
  inputs(page: Page): Promise<{ clicks: number; keys: number }> {
    return page.evaluate(() => ({
      clicks: Number(sessionStorage["sandbox.clicks"] ?? 0),
      keys: Number(sessionStorage["sandbox.keys"] ?? 0),
    }));
  }

  /** The world as the server holds it. It can be given to another table as its `world`. */
  dump(): WorldData {
    return this.sandbox.dump();
  }

  /** Allows errors that match, and fails the test if there is none. */
  expectError(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  /** Closes every page, and returns what went wrong that was not expected. */
  async close(): Promise<string[]> {
    // A round trip to each page brings in the console messages that are still on their way.
    await Promise.allSettled(this.#contexts.flatMap((context) => context.pages()).map((page) => page.evaluate("0")));
    const errors = [...this.errors];
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.sandbox.close();
    const unexpected = errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
    const missing = this.#expected.filter((pattern) => !errors.some((error) => pattern.test(error)));
    return [...unexpected, ...missing.map((pattern) => `No error matched ${pattern}`)];
  }
}
