import { type Child, h } from "../dom";
import { type Data, host, isV14 } from "../host";
import { iconButton } from "../icons";
import { fillSelect } from "../handlebars/inputs";
import type { FormDataExtended } from "../ux/form-data";
import { formFooter, formGroup, PlainSheet } from "./plain-sheet";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function changesPath(): string {
  return isV14() ? "system.changes" : "changes";
}

/** V13 numbers the ways in which a change applies, and V14 names them. */
function modeSelect(prefix: string, change: Data): HTMLElement {
  const select = h("select", { "aria-label": "Change Mode", name: `${prefix}.${isV14() ? "type" : "mode"}` });
  if (!isV14()) select.dataset.dtype = "Number";
  const choices = isV14() ? [...MODES, "subtract"].map((mode) => ({ value: mode, label: mode })) : MODES;
  return fillSelect(select, choices, { selected: isV14() ? (change.type ?? "add") : (change.mode ?? 2) });
}

let lastRow = 0;

function changeRow(change: Data): HTMLElement {
  const prefix = `rows.${++lastRow}`;
  const input = (name: string, label: string): HTMLElement =>
    h("input", { type: "text", name: `${prefix}.${name}`, value: String(change[name] ?? ""), "aria-label": label });
  const row: HTMLElement = h(
    "div",
    { class: "form-fields" },
    input("key", "Attribute Key"),
    modeSelect(prefix, change),
    input("value", "Effect Value"),
    iconButton("trash", "Delete Change", { onclick: () => row.remove() }),
  );
  return row;
}

export class ActiveEffectConfig extends PlainSheet {
  protected draw(): Child[] {
    const source = this.document._source;
    const changes = (host.foundry.utils.getProperty(source, changesPath()) ?? []) as Data[];
    const rows = h("fieldset", {}, h("legend", {}, "Changes"), ...changes.map(changeRow));
    return [
      formGroup("Name", h("input", { type: "text", name: "name", value: this.document.name })),
      formGroup("Suspended", h("input", { type: "checkbox", name: "disabled", checked: Boolean(source.disabled) })),
      rows,
      formFooter(
        h("button", { type: "button", onclick: () => rows.append(changeRow({})) }, "Add Change"),
        h("button", { type: "submit" }, "Submit Changes"),
      ),
    ];
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { rows = {}, ...data } = super._processFormData(event, form, formData);
    return host.foundry.utils.expandObject({ ...data, [changesPath()]: Object.values(rows as Data) });
  }
}
