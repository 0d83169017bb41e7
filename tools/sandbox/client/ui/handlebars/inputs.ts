import { type Attributes, h, parse } from "../dom";
import { type Data, host, translate } from "../host";

export interface Field {
  fieldPath: string;
  label?: string;
  hint?: string;
  choices?: unknown;
  blank?: boolean;
  required?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
}

interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

/** An array of plain values is keyed by index, as an object is by key. */
export function readChoices(choices: unknown, { valueAttr, labelAttr = "label", localize, sort }: Data): Choice[] {
  const list = Object.entries(choices as Data).map(([key, entry]): Choice => {
    const record = (typeof entry === "object" && entry ? entry : { [labelAttr as string]: entry }) as Data;
    const value = record[(valueAttr as string | undefined) ?? (Array.isArray(choices) ? "value" : "")] ?? key;
    const label = String(record[labelAttr as string]);
    const { group, disabled, selected } = record as Partial<Choice>;
    return { value: String(value as string), label: localize ? translate(label) : label, group, disabled, selected };
  });
  return sort ? list.sort((a, b) => a.label.localeCompare(b.label)) : list;
}

export function fillSelect(select: HTMLSelectElement, choices: unknown, config: Data): HTMLSelectElement {
  const { selected, blank, localize } = config;
  const chosen = (Array.isArray(selected) || selected instanceof Set ? [...selected] : [selected]).map(String);
  const groups = new Map<string, HTMLElement>();
  const text = (label: string): string => (localize ? translate(label) : label);
  if (typeof blank === "string") select.append(h("option", { value: "" }, text(blank)));
  for (const { value, label, group, disabled, selected: preset } of readChoices(choices, config)) {
    if (group && !groups.has(group)) groups.set(group, select.appendChild(h("optgroup", { label: text(group) })));
    const option = h("option", { value, disabled, selected: preset || chosen.includes(value) }, label);
    (groups.get(group ?? "") ?? select).append(option);
  }
  return select;
}

function prefixed(prefix: string, values: unknown): Attributes {
  const kebab = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries((values ?? {}) as Attributes).map(([k, v]) => [`${prefix}-${kebab(k)}`, v]));
}

export function commonAttributes(config: Data): Attributes {
  const { name, id, placeholder, classes } = config as Attributes;
  const flags = ["disabled", "readonly", "required", "autofocus"].map((flag): [string, boolean] => [
    flag,
    Boolean(config[flag]),
  ]);
  const extras = { ...prefixed("data", config.dataset), ...prefixed("aria", config.aria) };
  return { name, id, placeholder, class: classes, ...Object.fromEntries(flags), ...extras };
}

function is(field: Field, kind: string): boolean {
  const cls = host.foundry.data.fields[kind];
  return cls !== undefined && field instanceof cls;
}

export function fieldInput(field: Field | undefined, config: Data): HTMLElement {
  if (!field) throw new Error("formInput and formGroup need a data field, and were given none.");
  const attributes = commonAttributes({ name: field.fieldPath, ...config });
  const value = (config.value ?? "") as string;
  const source = config.options ?? config.choices ?? field.choices;
  if (source) {
    const given = (typeof source === "function" ? (source as () => unknown)() : source) as Data | unknown[];
    const plain = Array.isArray(given) && typeof given[0] !== "object";
    const choices = plain ? given.map((entry) => ({ value: entry, label: entry })) : given;
    const select = h("select", { ...attributes, "data-dtype": is(field, "NumberField") && "Number" });
    return fillSelect(select, choices, {
      blank: field.blank || !field.required ? "" : null,
      ...config,
      selected: value,
    });
  }
  if (is(field, "BooleanField")) return h("input", { ...attributes, type: "checkbox", checked: Boolean(value) });
  if (is(field, "NumberField")) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config as Attributes;
    return h("input", { ...attributes, type: "number", value, min, max, step });
  }
  if (is(field, "HTMLField")) {
    const enriched = parse((config.enriched as string | undefined) ?? value);
    return h("prose-mirror" as "div", { ...attributes, value, toggled: Boolean(config.toggled) }, enriched);
  }
  if (!is(field, "StringField")) throw new Error(`The sandbox has no input for the field ${field.fieldPath}.`);
  if (config.elementType === "textarea") return h("textarea", attributes, value);
  return h("input", { ...attributes, type: "text", value });
}

/** The label is tied to its input only when `rootId` or `id` is given. */
export function fieldGroup(field: Field | undefined, config: Data): HTMLElement {
  const { rootId, classes, stacked, localize, ...rest } = config as Record<string, string | undefined>;
  const id = rest.id ?? (rootId && `${rootId}-${rest.name ?? field?.fieldPath}`);
  const input = fieldInput(field, { ...rest, localize, id });
  const text = (words = ""): string => (localize ? translate(words) : words);
  const hint = text(rest.hint ?? field?.hint);
  return h(
    "div",
    { class: ["form-group", stacked && "stacked", classes].filter(Boolean).join(" ") },
    h("label", { for: id }, text(rest.label ?? (field?.label || field?.fieldPath))),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}
