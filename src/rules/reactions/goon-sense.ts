/** Whether a goon has any reason to spend an art now. It rolls no dice to decide. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { isSlain, listNewlyCleaved, woundBody, type Wound } from "../body/body";
import { toCharacter, type Character } from "../character/character";
import { getSoak } from "../character/soak";
import { applyArt } from "../effects/apply";
import type { Art, Situation } from "../effects/kinds";
import { readResults } from "../effects/offers";
import { EFFECTS } from "../effects/registry";
import { sharpenWound } from "../effects/wound-modifiers";

function isSoaked(victim: Character, wound: Wound): boolean {
  return woundBody(victim, getSoak(victim), [wound]).soaked.length > 0;
}

function killsOrMaims(victim: Character, wound: Wound): boolean {
  const after = woundBody(victim, getSoak(victim), [wound]);
  return isSlain(after) || listNewlyCleaved(victim, after).length > 0;
}

/** What the art's modifiers would do: `tooMuch` for a goon who would rather subdue. */
function assessModifiers(world: GameSnapshot, goon: Character, art: Art, situation: Situation): boolean | "tooMuch" {
  const { trigger, part, severity, foe } = situation;
  const wound = part && severity ? { part, severity } : null;
  if (!wound) return art.system.then.some(({ type }) => !EFFECTS.results.get(String(type))?.apply);
  if (trigger === "wounded") return readResults(goon, art, "turnAside").length > 0 && !isSoaked(goon, wound);
  const victim = foe ? toCharacter(world.actor(foe.actor)) : null;
  if (!victim) return false;
  const worse = sharpenWound(goon, art, wound);
  if (!goon.goon?.lethal && killsOrMaims(victim, worse) && !killsOrMaims(victim, wound)) return "tooMuch";
  return !isSoaked(victim, worse) && (worse.severity !== wound.severity || isSoaked(victim, wound));
}

/** Not if it would change nothing, nor if it would kill or maim for a goon who is not lethal. */
export function isWorthUsing(world: GameSnapshot, goon: Character, art: Art, situation: Situation): boolean {
  const batch = new UpdateBatch(world);
  // Every die shows 1, so the foe fails any Check.
  const { wounded, facts } = applyArt(batch, art.id, situation, () => 1);
  const isGrave = wounded.some(
    ({ actor, died, cleaved }) => (died || cleaved.length > 0) && (actor === goon.uuid || !goon.goon?.lethal),
  );
  const modifiers = assessModifiers(world, goon, art, situation);
  if (isGrave || modifiers === "tooMuch") return false;
  const isLeftToTable = facts.some(({ key }) =>
    ["text", "knockedBack", "pulled", "advanced", "withdrew"].includes(key),
  );
  return modifiers || isLeftToTable || batch.changes.length > 0;
}
