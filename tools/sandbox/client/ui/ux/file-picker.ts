import { DialogV2 } from "../api/dialog";
import { h } from "../dom";
import type { Data } from "../host";

/** Asks for a path. The sandbox has no files to browse. */
export class FilePicker {
  constructor(readonly options: Data = {}) {}

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<void> {
    const { current, callback } = this.options as { current?: string; callback?: (path: string) => unknown };
    const input = h("input", { type: "text", name: "path", value: current, autofocus: true });
    const content = h("div", {}, h("label", {}, "File path", input));
    const answer = await DialogV2.input({ window: { title: "File Picker" }, content, ok: { label: "Select File" } });
    if (answer) callback?.((answer as { path: string }).path);
  }

  render(): Promise<void> {
    return this.browse();
  }
}
