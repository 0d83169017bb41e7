import { type Child, setChildren } from "../dom";
import { ApplicationV2 } from "./application";

/** An application of the sandbox's own, drawn straight to the DOM. */
export abstract class Panel extends ApplicationV2 {
  protected abstract draw(): Child[] | Promise<Child[]>;

  override _renderHTML(): Child[] | Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    setChildren(content, children);
  }
}
