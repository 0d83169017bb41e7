/** Automated Animations plays for blows, shots, Blasts and arts. One tab starts an animation, and every user sees it. */
import { compact } from "es-toolkit";
import { findToken, getActorRef } from "../applications/targeting";
import { findActor, snapshotCharacter } from "../documents/actor-snapshots";
import { getPath } from "../engine/workflow/paths";
import { listDrawnAreas } from "../foundry/compat/areas";
import { t } from "../foundry/text";
import { onProgress, type Progress } from "../referee/progress";
import { getUntranslatedName } from "../rules/character/copies";
import type { WeaponData } from "../rules/character/types";
import { findWeapon } from "../rules/character/weapons";
import { readAttacks, type Attack } from "../rules/run-events/attacks";
import type { ActorRef } from "../rules/targeting/actor-ref";

interface AutomatedAnimations {
  playAnimation(
    token: Token.Implementation,
    item: { name: string },
    options: {
      targets: Token.Implementation[];
      hitTargets: Token.Implementation[];
      playOnMiss: boolean;
      /** Tried in turn when no entry of its menus matches the item's name. */
      extraNames: string[];
    } & Workflow,
  ): Promise<unknown>;
}

/** The options that the module hands back in its hook, where a listener may add `stopWorkflow`. */
interface Workflow {
  /** The Region or template on which an area animation plays. */
  templateData?: object;
  isFromSystem?: boolean;
  stopWorkflow?: boolean;
}

/** An entry of the module's menus. */
interface Animation {
  menu?: string;
  presetType?: string;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "AutomatedAnimations-WorkflowStart": (workflow: Workflow, animation?: Animation | false) => void;
    }
  }
}

const AREA_ANIMATIONS = ["templatefx", "proToTemp", "thunderwave"];

/** Given no area, the module would take the scene's newest, which may be a trap or somebody's secret. */
function stopStrayAreaAnimation(workflow: Workflow, animation?: Animation | false): void {
  if (!workflow.isFromSystem || workflow.templateData || !animation) return;
  const kind = animation.menu === "preset" ? animation.presetType : animation.menu;
  if (AREA_ANIMATIONS.includes(kind ?? "")) workflow.stopWorkflow = true;
}

/** Null for a hidden token, which an animation would give away, and for one that is not on this tab's canvas. */
function findShownToken(who: ActorRef): Token.Implementation | null {
  const actor = findActor(who.actor);
  const token = findToken(who.token ?? (actor ? getActorRef(actor).token : undefined));
  return token && !token.hidden ? token.object : null;
}

/** "Shot" is for a GM to give an animation. The others are entries that the module comes with. */
function listFallbackNames({ how }: Attack, weapon: WeaponData | undefined): string[] {
  if (how === "art" || how === "blast") return [];
  if (how === "shot") return ["Shot", "Crossbow"];
  if (!weapon || weapon.natural) return ["Unarmed Strike"];
  if (weapon.tags.includes("polearm")) return ["Spear"];
  if (weapon.tags.includes("smashing")) return ["Maul"];
  return [how === "thrown" ? "Dagger" : "Sword"];
}

function playAttack(animations: AutomatedAnimations, attack: Attack, key: string): void {
  const token = findShownToken(attack.by);
  const actor = findActor(attack.by.actor);
  const character = snapshotCharacter(actor);
  if (!token || !character) return;
  const weapon = findWeapon(character, attack.item);
  const item = actor?.items.get(attack.item ?? "");
  if (!item && attack.how === "art") return;
  const targets = compact(attack.targets.map(findShownToken));
  void animations.playAnimation(token, item ?? { name: weapon?.name || t("KTB.common.emptyHand") }, {
    targets,
    hitTargets: attack.hits ? targets : [],
    playOnMiss: true,
    extraNames: compact([item && getUntranslatedName(item), ...listFallbackNames(attack, weapon?.system)]),
    // An art's area is erased as it lands, before the module would play on it.
    templateData: attack.how === "blast" ? listDrawnAreas(key)[0] : undefined,
    isFromSystem: true,
  });
}

function playProgress({ run, events }: Progress): void {
  const { AutomatedAnimations: animations } = globalThis as { AutomatedAnimations?: AutomatedAnimations };
  const isSecret = run.whisper.length > 0 || getPath(run.state, "plan.blind") === true;
  if (!animations || isSecret) return;
  for (const attack of events.flatMap(readAttacks)) playAttack(animations, attack, run.key);
}

export function registerAutomatedAnimations(): void {
  onProgress(playProgress);
  Hooks.on("AutomatedAnimations-WorkflowStart", stopStrayAreaAnimation);
}
