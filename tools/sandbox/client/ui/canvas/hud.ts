import { clamp, closest, h, setChildren } from "../dom";
import { classOf, type Combat, type Combatant, host, type Status, translate } from "../host";
import { type Icon, iconButton } from "../icons";
import { ui } from "../registry";
import type { Token } from "./token";

const hud = h("div", { id: "token-hud", role: "toolbar", "aria-label": "Token Controls" });

let bound: Token | undefined;

function viewedCombat(): Combat | null {
  return (ui.combat as { viewed: Combat | null }).viewed;
}

async function toggleCombat(token: Token): Promise<void> {
  const combat =
    viewedCombat() ?? (host.game.user.isGM ? ((await classOf("Combat").create({ active: true })) as Combat) : null);
  if (!combat) return void ui.notifications?.warn("There is no encounter to join.");
  const entryOf = ({ id }: Token): Combatant | undefined =>
    combat.combatants.contents.find(({ tokenId }) => tokenId === id);
  const { controlled } = token.layer;
  if (entryOf(token)) return void (await Promise.all(controlled.map((each) => entryOf(each)?.delete())));
  const joining = controlled.filter((each) => !entryOf(each));
  const data = joining.map(({ id, scene, document }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId: document.actorId,
    hidden: document.hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

function statusButton({ actor }: Token, { id, name, img }: Status): HTMLElement {
  const label = translate(name);
  const pressed = String(actor?.statuses.has(id) ?? false);
  return h(
    "button",
    {
      type: "button",
      "aria-label": label,
      "aria-pressed": pressed,
      "data-tooltip-text": label,
      onclick: () => actor?.toggleStatusEffect(id),
    },
    h("img", { src: img, alt: "" }),
  );
}

/** "+2" and "-2" change the value. "2" and "=-2" set it. A derived value cannot be edited. */
function barField({ actor, document }: Token, name: string, label: string): HTMLElement | null {
  const bar = document.getBarAttribute(name);
  if (!bar) return null;
  const onchange = ({ target }: Event): unknown => {
    const text = (target as HTMLInputElement).value.trim();
    const value = Number(text.replace(/^=/, ""));
    return actor?.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar");
  };
  return h("input", { type: "text", name, value: bar.value, disabled: !bar.editable, "aria-label": label, onchange });
}

export function refreshHud(): void {
  const token = bound;
  if (!token) return;
  if (!token.controlled) return void closeHud();
  const toggle = (icon: Icon, label: string, on: boolean, onclick: () => unknown): HTMLElement =>
    iconButton(icon, label, { "aria-pressed": String(on), onclick });
  const { hidden } = token.document;
  const fighting = viewedCombat()?.combatants.contents.some(({ tokenId }) => tokenId === token.id) ?? false;
  const statuses = [...host.CONFIG.statusEffects].filter((status) => status.hud !== false);
  setChildren(hud, [
    h(
      "div",
      {},
      toggle("target", "Target", token.isTargeted, () => token.setTarget(!token.isTargeted, { releaseOthers: false })),
      toggle("combat", "Toggle Combat", fighting, () => toggleCombat(token)),
      host.game.user.isGM && toggle("hidden", "Hide Token", hidden, () => token.document.update({ hidden: !hidden })),
      barField(token, "bar1", "Bar 1"),
      barField(token, "bar2", "Bar 2"),
    ),
    h("div", { class: "status-effects" }, ...statuses.map((status) => statusButton(token, status))),
  ]);
}

export function openHud(token: Token, beside: HTMLElement): void {
  bound = token;
  refreshHud();
  document.getElementById("interface")?.append(hud);
  const { right, top } = beside.getBoundingClientRect();
  hud.style.left = `${right + 8}px`;
  hud.style.top = `${clamp(top, 8, innerHeight - hud.offsetHeight - 8)}px`;
}

export function closeHud(event?: Event): boolean {
  if (!bound || (event && closest(event, "#token-hud"))) return false;
  bound = undefined;
  hud.remove();
  return true;
}
