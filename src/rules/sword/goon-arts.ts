/** Which art a goon would use as its deed in a Cut, and on whom. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isRejection } from "../../engine/workflow/workflow";
import { planArt } from "../art/plan";
import type { ArtStart } from "../art/state";
import { takesTargets } from "../art/targets";
import type { StoredResult } from "../character/art-shape";
import type { Character } from "../character/character";
import { listActiveTechnicks } from "../character/technicks";
import type { Art } from "../effects/kinds";
import { EFFECTS } from "../effects/registry";
import { isWorthUsing } from "../reactions/goon-sense";
import { listDeclarations, type Sword } from "../sword-state/state";
import { toCombatantRef, type ActiveCombatant } from "./roster";

/** A goon and those who are still fighting. `allies` includes the goon, and `foes` are in its order of preference. */
export interface GoonSides {
  goon: ActiveCombatant;
  allies: readonly ActiveCombatant[];
  foes: readonly ActiveCombatant[];
}

export interface ArtChoice {
  name: string;
  target: ActiveCombatant;
  start: ArtStart;
}

/** Morale, Flame and a mark's dice help or harm by their sign. */
function getIntent(result: StoredResult): "harm" | "help" | "neutral" {
  const kind = EFFECTS.results.get(String(result.type));
  const amount = result.amount ?? result.dice ?? kind?.parameters.amount?.initial ?? 0;
  if (typeof amount === "string" ? amount.trim().startsWith("-") : Number(amount) < 0) return "harm";
  return kind?.intent === "neutral" && amount !== 0 ? "help" : (kind?.intent ?? "neutral");
}

/** Whom the art is good for. One that neither helps nor harms, such as words alone, is left to the GM. */
function listCandidates(art: Art, { allies, foes }: GoonSides): readonly ActiveCombatant[] {
  const intents = art.system.then.map(getIntent);
  if (intents.includes("harm")) return foes;
  return intents.includes("help") ? allies : [];
}

function aimArt(world: GameSnapshot, character: Character, art: Art, sides: GoonSides): ArtChoice | null {
  const user = toCombatantRef(sides.goon);
  const candidates = listCandidates(art, sides);
  const startOn = (targets: readonly ActiveCombatant[]): ArtStart => ({
    user,
    art: art.id,
    verb: "use",
    targets: targets.map(toCombatantRef),
  });
  const worthwhile = candidates.filter((candidate) => {
    // Planned as a player's would be, so that a goon keeps to the art's range.
    const plan = planArt(startOn([candidate]), world, false);
    if (isRejection(plan)) return false;
    const { targets } = plan;
    const catchesOthers = targets.some(({ actor }) => !candidates.some((each) => each.actor === actor));
    const situation = { trigger: art.system.on, user, targets, potency: art.system.magick?.demand };
    return targets.length > 0 && !catchesOthers && isWorthUsing(world, character, art, situation);
  });
  const [target] = worthwhile;
  if (!target) return null;
  const { area, count } = art.system.target;
  const start = startOn(worthwhile.slice(0, area === "none" && takesTargets(art, "use") ? count : 1));
  return { name: art.name, target, start };
}

/**
 * The first art that the goon can pay for and that would change something. It never uses arts in two Cuts running, so
 * that a free one does not keep it from fighting, and takes a stance only when it has nobody to strike.
 */
export function chooseActionArt(
  sword: Sword,
  world: GameSnapshot,
  character: Character,
  sides: GoonSides,
  canStrikeNow: boolean,
): ArtChoice | null {
  const lastCut = sword.played.at(-2);
  if (lastCut && listDeclarations(lastCut, sides.goon.actor).some(({ kind }) => kind === "art")) return null;
  for (const art of listActiveTechnicks(character)) {
    const { on, installed, reaction } = art.system;
    const isSuitable = on === "action" || (on === "installed" && !canStrikeNow);
    const choice = isSuitable && !installed && reaction !== "never" && aimArt(world, character, art, sides);
    if (choice) return choice;
  }
  return null;
}
