import Handlebars from "handlebars";
import { type Attributes, h } from "../dom";
import { type Data, host, translate } from "../host";
import { commonAttributes, type Field, fieldGroup, fieldInput, fillSelect, readChoices } from "./inputs";

interface Call {
  hash: Data;
}

const safe = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

function localize(value: unknown, { hash }: Call): string {
  const key = value instanceof Handlebars.SafeString ? value.toString() : value;
  if (typeof key !== "string") throw new Error(`{{localize}} needs a key, and was given ${String(key)}.`);
  return Object.keys(hash).length ? host.game.i18n.format(key, hash) : translate(key);
}

function numberFormat(value: unknown, { hash }: Call): string {
  const number = Number(value);
  return `${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(Number(hash.decimals ?? 0))}`;
}

function numberInput(value: number, { hash }: Call): Handlebars.SafeString {
  const { min, max, step, class: classes } = hash as Attributes;
  return safe(
    h("input", { ...commonAttributes({ classes, ...hash }), type: "number", value, min, max, step }).outerHTML,
  );
}

function radioBoxes(name: string, choices: Data, { hash }: Call): Handlebars.SafeString {
  const boxes = readChoices(choices, hash).map(({ value, label }) => {
    const input = h("input", { type: "radio", name, value, checked: value === String(hash.checked) });
    return h("label", { class: "checkbox" }, input, label).outerHTML;
  });
  return safe(boxes.join(""));
}

function timeSince(timestamp: number | string | Date): string {
  const minutes = Math.floor((Date.now() - new Date(timestamp).getTime()) / 60_000);
  if (minutes < 1) return "now";
  return minutes < 60 ? `${minutes}m ago` : `${Math.floor(minutes / 60)}h ago`;
}

/** The helpers that both V13 and V14 have. Handlebars itself throws on any other. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    numberFormat,
    numberInput,
    radioBoxes,
    timeSince,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // The result is not escaped, so a user's words must never pass through it.
    concat: (...values: unknown[]) => safe(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call) => hash,
    selectOptions: (choices: Data, { hash }: Call) =>
      safe(fillSelect(h("select", { multiple: true }), choices, hash).innerHTML),
    formInput: (field: Field, { hash }: Call) => safe(fieldInput(field, hash).outerHTML),
    formGroup: (field: Field, { hash }: Call) => safe(fieldGroup(field, hash).outerHTML),
    editor: () => {
      throw new Error("{{editor}} works only in the deprecated Application V1. Use <prose-mirror>.");
    },
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  } as Handlebars.HelperDeclareSpec);
}
