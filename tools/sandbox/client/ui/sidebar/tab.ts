import { ApplicationV2 } from "../api/application";
import type { Options } from "../api/options";
import { type Child, setChildren } from "../dom";
import { type Data, host } from "../host";
import { ui } from "../registry";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return (ui.sidebar?.tabGroups.primary ?? "chat") === this.tabName;
  }

  readonly isPopout = false;

  activate(): void {
    ui.sidebar?.changeTab(this.tabName);
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    merged.id = this.tabName;
    merged.classes.push(`${this.tabName}-sidebar`);
    return merged;
  }

  override async _prepareContext(options: Data): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: host.game.user };
  }

  override _insertElement(element: HTMLElement): void {
    element.role = "tabpanel";
    element.setAttribute("aria-labelledby", `${this.tabName}-tab`);
    element.classList.toggle("active", this.active);
    super._insertElement(element);
  }
}

/** A tab of the sandbox's own, drawn straight to the DOM. */
export abstract class PlainTab extends AbstractSidebarTab {
  protected abstract draw(): Child[];

  override _renderHTML(): Child[] {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    const scrollTop = content.querySelector(".directory-list")?.scrollTop ?? 0;
    setChildren(content, children);
    content.querySelector(".directory-list")?.scrollTo({ top: scrollTop });
  }
}
