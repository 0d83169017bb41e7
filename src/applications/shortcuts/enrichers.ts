/** `[[/check physique beastShrine demand=2]]{Label}` in journals, descriptions and chat. */
import { isCultivation } from "../../rules/character/traits";
import { readCheckLink, type CheckLink, type Labels } from "../../rules/checks/link";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { describeRejection, formatSigned, joinRating, t, warn } from "../../foundry/text";
import { requestCheck } from "../check-request";
import { resolveParty } from "../targeting";
import { rollEach } from "../checks/each";
import { isRepeatedClick } from "../api/clicks";

const getLabel: Labels = (id) => {
  if (id === "demand") return t("KTB.common.demand");
  if (id === "modifier") return t("KTB.link.modifier");
  return isCultivation(id) ? t(`KTB.cultivation.${id}`) : t(`KTB.core.${id}`);
};

/** "Physique + Beast Shrine −1, Demand 2". */
function describeCheck({ core, cultivation, demand, modifier }: CheckLink): string {
  const traits = [core, cultivation].flatMap((id) => (id ? getLabel(id) : [])).join(" + ");
  const pool = modifier ? joinRating(traits, formatSigned(modifier)) : traits;
  return demand === undefined ? pool : t("KTB.link.against", { pool, demand });
}

/** A link that cannot be read stays as it was written, and says why. */
function createLink([written, text = "", label]: RegExpMatchArray): HTMLElement {
  const link = readCheckLink(text, getLabel);
  // No button: a sheet that cannot be edited disables those.
  const element = Object.assign(document.createElement("a"), { className: "ktb-link", role: "button", tabIndex: 0 });
  const tooltipText = isRejection(link) ? describeRejection(link) : describeCheck(link);
  Object.assign(element.dataset, { check: text, keyboardFocus: "true" });
  if (isRejection(link) || label) element.dataset.tooltipText = tooltipText;
  element.classList.toggle("is-broken", isRejection(link));
  element.textContent = isRejection(link) ? written : (label ?? tooltipText);
  return element;
}

/** It rolls for those selected. A GM with nobody selected asks the players for it. */
function followLink(event: MouseEvent | KeyboardEvent): void {
  const text = (event.target as Element).closest<HTMLElement>("[data-check]")?.dataset.check;
  if (text === undefined || ("key" in event && (event.repeat || ![" ", "Enter"].includes(event.key)))) return;
  event.preventDefault();
  if (isRepeatedClick(event)) return;
  const link = readCheckLink(text, getLabel);
  if (isRejection(link)) return warn(link);
  const party = resolveParty({});
  if (party.length > 0) void rollEach(party, { ...link, skipDialog: event.shiftKey });
  else if (game.user.isGM) void requestCheck(link);
  else warn(reject("selectToken"));
}

export function registerEnrichers(): void {
  const config = {
    id: "ktb-check",
    // Foundry's inline rolls pass over a command that is no roll, and leave the text to us.
    pattern: /\[\[\/check(?![a-z])([^\]]*)]](?:{([^}]+)})?/gi,
    enricher: createLink,
    // This runs again whenever the link moves to another window, and a listener that is there is not added twice.
    onRender(element: HTMLElement): void {
      element.addEventListener("click", followLink);
      element.addEventListener("keydown", followLink);
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
