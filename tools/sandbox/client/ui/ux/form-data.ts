import type { Data } from "../host";

type Field = HTMLInputElement;

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (value === null || dtype === undefined) return value;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "" ? null : value === true || value === "true";
  return dtype === "JSON" ? JSON.parse(value as string) : value;
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return cast(field.checked ? field.value : null, dtype);
  }
  if (field.type === "number" || field.type === "range") return cast(field.value, dtype ?? "Number");
  if (field.type !== "select-multiple") return cast(field.value, dtype);
  const chosen = [...(field as unknown as HTMLSelectElement).selectedOptions].map((option) => option.value);
  return cast(chosen, dtype);
}

/** Fields that share a name give an array, unless they are radio buttons. */
function readGroup(fields: Field[]): unknown {
  if (fields.every((field) => field.type === "radio")) {
    const chosen = fields.find((field) => field.checked);
    return chosen ? read(chosen) : null;
  }
  const values = fields.map(read);
  return values.length === 1 ? values[0] : values;
}

/** A form's values with their types, under flat keys such as `system.cores.physique`. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const named = ([...form.elements] as Field[]).filter((field) => field.name && !field.matches("button, fieldset"));
    for (const field of named) {
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      this.set(field.name, readGroup(named.filter((other) => other.name === field.name)));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
