import type { Page } from "@playwright/test";

/** The Find window. */
export class Find {
  readonly root;
  readonly field;
  readonly rows;
  readonly names;
  readonly status;
  readonly preview;

  constructor(readonly page: Page) {
    this.root = page.locator("#ktb-find");
    this.field = this.root.getByRole("combobox", { name: "Search" });
    this.rows = this.root.getByRole("listbox").getByRole("option");
    this.names = this.rows.locator("strong");
    this.status = this.root.getByRole("status");
    this.preview = this.root.getByRole("region", { name: "The selected entry" });
  }

  row(name: string) {
    return this.rows.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  type(label: string) {
    return this.root.getByRole("radio", { name: new RegExp(`^${label} \\d`) }).check();
  }

  filter(label: string, value: string) {
    return this.root.getByRole("combobox", { name: label, exact: true }).selectOption(value);
  }

  /** Narrow and at the left edge, clear of the map and of a sheet. */
  moveAside() {
    return this.page.evaluate(() => {
      foundry.applications.instances.get("ktb-find").setPosition({ left: 0, width: 420 });
    });
  }
}
