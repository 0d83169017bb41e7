/** Keys for the commonest steps of a fight. */
import type { WorkflowRun } from "../../referee";
import { EXCHANGE } from "../../rules/exchange/state";
import { SYSTEM_ID } from "../../foundry/system";
import { inform, t } from "../../foundry/text";
import { rollRequest } from "../chat";
import { ExchangeWindow, showExchange } from "../exchange";
import { listPromptIds, listOwnRollRequests, listVisibleRuns } from "./prompts";

const MAIN = ".ktb-primary[data-key=main]:not([data-action=leave], [data-action=sequel])";
const MODIFIERS = ["Shift", "Control", "Alt"];

function isExchange({ workflow }: WorkflowRun): boolean {
  return workflow.kind === EXCHANGE;
}

function listExchangeWindows(): HTMLElement[] {
  const apps = [...foundry.applications.instances.values()];
  return apps.flatMap((app) => (app instanceof ExchangeWindow && app.element ? app.element : []));
}

/** The exchange that waits for this user, or else the newest. */
function openExchange(): boolean {
  const exchanges = listVisibleRuns().filter(isExchange);
  const run = exchanges.findLast((each) => listPromptIds(each).length > 0) ?? exchanges.at(-1);
  if (run) void showExchange(run.key);
  else inform(t("KTB.keys.noExchange"));
  return true;
}

/** Presses Roll, Ready or Pass in the newest window that offers it, or else answers the oldest card that waits. */
function takeNextStep(windows = listExchangeWindows()): boolean {
  const button = windows.flatMap((each) => each.querySelector<HTMLElement>(MAIN) ?? []).at(-1);
  const run = listVisibleRuns().find(
    (each) => (isExchange(each) ? listPromptIds(each) : listOwnRollRequests(each)).length > 0,
  );
  const [request] = run ? listOwnRollRequests(run) : [];
  if (button) button.click();
  else if (run && isExchange(run)) void showExchange(run.key);
  else if (run && request) void rollRequest(run, request);
  else return false;
  return true;
}

function isBound(event: KeyboardEvent, action: string): boolean {
  const held = (name: string): boolean => event.getModifierState(name) || (name === "Control" && event.metaKey);
  return game.keybindings
    .get(SYSTEM_ID, action)
    .some(
      ({ key, modifiers = [] }) =>
        key === event.code && MODIFIERS.every((name) => (modifiers as string[]).includes(name) === held(name)),
    );
}

/** Foundry's keybindings are silent while the focus is on a button in a form, which is where the window keeps it. */
export function onWindowKey(event: KeyboardEvent): void {
  if (event.repeat || (event.target as Element).matches("input, select, textarea")) return;
  const wentOn = isBound(event, "goOn") && takeNextStep([event.currentTarget as HTMLElement]);
  if (!wentOn && !(isBound(event, "open") && openExchange())) return;
  event.preventDefault();
  event.stopPropagation();
}

export function registerKeybindings(): void {
  const keys = [
    { action: "goOn", key: "KeyG", onDown: () => takeNextStep() },
    { action: "open", key: "KeyX", onDown: openExchange },
  ] as const;
  for (const { action, key, onDown } of keys) {
    game.keybindings.register(SYSTEM_ID, action, { name: `KTB.keys.${action}`, editable: [{ key }], onDown });
  }
}
