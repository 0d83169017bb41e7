import type { Page } from "@playwright/test";

/** The window that makes a Wanderer. */
export class Creation {
  readonly root;

  constructor(readonly page: Page) {
    this.root = page.locator("#ktb-creation");
  }

  /** From the welcome card. */
  open() {
    return this.page.locator("#chat .ktb-welcome").getByRole("button", { name: "Make a Wanderer" }).click();
  }

  press(name: string) {
    return this.root.getByRole("button", { name, exact: true }).click();
  }

  choice(name: string) {
    return this.root.locator(".ktb-choices button", { has: this.page.getByText(name, { exact: true }) });
  }

  async choose(...names: string[]) {
    for (const name of names) {
      await this.choice(name).click();
      await this.choice(name).and(this.page.locator("[aria-pressed=true]")).waitFor();
    }
  }

  async next(step: string) {
    await this.press("Next");
    await this.root.getByRole("button", { name: step, exact: true, pressed: true }).waitFor();
  }
}

export const proposalOf = (page: Page, name = "") =>
  page.locator("#chat .ktb-proposal", { has: page.locator(".ktb-summary-head", { hasText: name }) });

export const pressOnProposal = (page: Page, button: string, name = "") =>
  proposalOf(page, name).getByRole("button", { name: button }).click();
