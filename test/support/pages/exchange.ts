/** The exchange as one user works it. Controls are found as a screen reader would find them. */
import { expect, type Page, type Locator } from "@playwright/test";

type Rank = "Minor" | "Major" | "Critical";

const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

/** The newest exchange window on a page, or the one that lies so deep in a chain of Interruptions. */
export class ExchangeWindow {
  readonly root: Locator;
  readonly status: Locator;

  constructor(
    readonly page: Page,
    depth?: number,
  ) {
    const windows = page.locator(".ktb-exchange");
    const title = page.locator(".window-title", { hasText: depth === 1 ? "Kill the Buddha" : `exchange ${depth}` });
    this.root = depth ? windows.filter({ has: title }) : windows.last();
    this.status = this.root.locator("footer").getByRole("status");
  }

  button(name: string | RegExp) {
    return button(this.root, name);
  }

  /** Presses any button by its name: Roll, Ready, Pass, Take back, Shove, "Close in 1 m", Again… */
  press(name: string | RegExp) {
    return this.button(name).click();
  }

  roll() {
    return this.press("Roll");
  }

  ready() {
    return this.press("Ready");
  }

  pass() {
    return this.press("Pass");
  }

  /** Waits until the window shows a step (Roll, a Rank, Aftermath), and a headline if one is given. */
  async at(step: Rank | "Roll" | "Aftermath", headline?: string) {
    await expect(this.root.locator("[aria-current=step]")).toHaveText(step);
    if (headline) await expect(this.root.getByRole("heading", { level: 2 })).toHaveText(headline);
  }

  selecting(rank: Rank) {
    return this.at(rank, "Choose in secret");
  }

  flurry(rank: Rank) {
    return this.at(rank, "The Flurry");
  }

  async over() {
    await expect(this.status).toHaveText("The exchange is over.");
  }

  part(name: string) {
    return this.root
      .getByRole("region", { name: "The other side" })
      .getByRole("button", { name: new RegExp(`^${name}:`) });
  }

  /** Spends a Strike on a Part of the fighter in view, such as "Left Arm". */
  strike(part: string) {
    return this.part(part).click();
  }

  /** Presses each of these in turn, and waits for the Option that the last one adds to the selection. */
  async choose(...names: (string | RegExp)[]) {
    const chosen = this.button(/^Take back: /);
    const before = await chosen.count();
    for (const name of names) await this.press(name);
    await expect(chosen).toHaveCount(before + 1);
  }

  /** `what` is any part of the line, such as "Yeyra’s Torso". A higher Strike then wants an Option, or "Only Counter". */
  counter(what: string, rank: Rank) {
    return this.button(new RegExp(`^Counter with a ${rank}: .*${what}`))
      .first()
      .click();
  }

  get selection() {
    return this.root.getByRole("list", { name: "Your selection" }).getByRole("listitem");
  }

  get declared() {
    return this.root.getByRole("list", { name: "Declared Options" }).getByRole("listitem");
  }

  actFor(name: string) {
    return this.root.getByLabel("Acting for").selectOption({ label: name });
  }

  /** Opens the GM's hand, or folds it away again. */
  async hand() {
    await this.press("GM’s hand");
    return this.root.getByRole("region", { name: "GM’s hand" });
  }
}

export class StartDialog {
  readonly root: Locator;

  constructor(readonly page: Page) {
    this.root = page.locator(".ktb-start");
  }

  async add(name: string) {
    await this.root.getByLabel("Add a fighter").selectOption({ label: name });
    await expect(button(this.root, `Leave out ${name}`)).toBeVisible();
  }

  async setGap(metres: number | string) {
    await this.root.getByLabel("Distance").selectOption({ label: "Set by the table" });
    await this.root.getByLabel("Metres").fill(String(metres));
  }

  /** Starts the exchange and rolls. */
  strike() {
    return button(this.root, "Strike").click();
  }
}

/** The exchange cards in the chat log; by default the newest. */
export function exchangeCard(page: Page, nth = -1) {
  const root = page.locator("#chat .ktb-action[data-kind=exchange]").nth(nth);
  return { root, button: (name: string) => button(root, name), press: (name: string) => button(root, name).click() };
}

/** Opens the sheet of a token in view, or of a world actor, with no input from the user. */
export async function openSheet(page: Page, name: string) {
  const id = await page.evaluate(async (name) => {
    const actor = (canvas.ready && canvas.scene.tokens.getName(name)?.actor) || game.actors.getName(name);
    return (await actor.sheet.render({ force: true })).id as string;
  }, name);
  return page.locator(`[id="${id}"]`);
}

/** Clicks a weapon on a fighter's sheet. With `shift`, the exchange starts at once against the user's targets. */
export async function attackWith(page: Page, fighter: string, weapon: string, { shift = false } = {}) {
  const sheet = await openSheet(page, fighter);
  await sheet.getByRole("button", { name: `Attack with ${weapon}:` }).click({ modifiers: shift ? ["Shift"] : [] });
  await sheet.evaluate(({ id }) => foundry.applications.instances.get(id).close().then(Boolean));
  return new StartDialog(page);
}

export const tokenOf = (page: Page, name: string) => button(page.locator("#board"), name);

export async function target(page: Page, name: string) {
  await tokenOf(page, name).hover();
  await page.keyboard.press("t");
}

/** The controls that a screen reader could not name. */
export async function unnamedControls(within: Locator) {
  const lines = (await within.ariaSnapshot()).split("\n");
  return lines.filter((line) =>
    /^\s*- '?(button|textbox|combobox|checkbox|radio|spinbutton|img|link)\b(?! ")/.test(line),
  );
}
