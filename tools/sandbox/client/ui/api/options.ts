import type { Data } from "../host";
import type { FormDataExtended } from "../ux/form-data";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  ownership?: string | number;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Handler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Handler | { handler: Handler; buttons: number[] } | undefined>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; detached?: boolean; windowId?: string };
  parts?: string[];
  tab?: string | Record<string, string>;
}

function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function clone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(clone) as T;
  return isPlain(value) ? (mergeOptions({}, value) as T) : value;
}

/** Merges options as they merge down a class chain: objects deeply, arrays end to end. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const prior = target[key];
    if (Array.isArray(prior) && Array.isArray(value)) prior.push(...clone(value as unknown[]));
    else if (isPlain(prior) && isPlain(value)) mergeOptions(prior, value);
    else target[key] = clone(value);
  }
  return target;
}
