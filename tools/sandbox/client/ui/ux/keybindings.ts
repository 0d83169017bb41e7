import { host } from "../host";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyContext {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
}

const MODIFIERS = ["Shift", "Control", "Alt"];

let closed = false;

/** `game.keybindings`. */
export const keybindings = {
  actions: new Map<string, KeyAction>(),

  register(namespace: string, action: string, config: KeyAction): void {
    if (closed) throw new Error(`The keybinding ${namespace}.${action} was registered after the init hook.`);
    this.actions.set(`${namespace}.${action}`, config);
  },

  get(namespace: string, action: string): Binding[] {
    const config = this.actions.get(`${namespace}.${action}`);
    if (!config) throw new Error(`${namespace}.${action} is not a registered keybinding.`);
    return bindings(config);
  },
};

export function closeKeybindings(): void {
  closed = true;
}

function bindings(action: KeyAction): Binding[] {
  return [...(action.uneditable ?? []), ...(action.editable ?? [])];
}

/** Keybindings stay quiet while a field, or a button inside a form, has focus. Any other button does not stop them. */
function hasFocus(page: Document): boolean {
  const element = page.activeElement as HTMLButtonElement | null;
  if (!element) return false;
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.matches("input, select, textarea") || element.isContentEditable || Boolean(element.form);
}

function matches(action: KeyAction, event: KeyboardEvent): boolean {
  const free = action.reservedModifiers ?? [];
  return bindings(action).some(
    ({ key, modifiers = [] }) =>
      key === event.code &&
      MODIFIERS.every((name) => free.includes(name) || modifiers.includes(name) === event.getModifierState(name)),
  );
}

function onKey(event: KeyboardEvent): void {
  if (hasFocus(event.view?.document ?? document)) return;
  const { code: key, shiftKey: isShift, ctrlKey: isControl, altKey: isAlt, repeat } = event;
  const context = { event, key, isShift, isControl, isAlt, repeat, up: event.type === "keyup" };
  const actions = [...keybindings.actions.values()].sort((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1));
  for (const action of actions) {
    if (!matches(action, event) || (repeat && !action.repeat) || (action.restricted && !host.game.user.isGM)) continue;
    if ((context.up ? action.onUp : action.onDown)?.(context)) return event.preventDefault();
  }
}

export function listenForKeys(view: Window): void {
  view.addEventListener("keydown", onKey);
  view.addEventListener("keyup", onKey);
}
