/** The ways to Do Something that take dice. */
import { whoIs } from "../../../apps/targeting";
import { settleCheck } from "../../../apps/roll/dialog";
import { currentRollMode } from "../../../compat/roll-modes";
import { rollCheck } from "../../../dice/roll-check";
import { actorAt, characterView } from "../../../documents/views";
import { act } from "../../../referee";
import { readiedWeapons } from "../../../rules/character/weapons";
import { bestChoice } from "../../../rules/checks/pool";
import { LIMITS } from "../../../rules/limits";
import { t } from "../../../text";
import { presentGo } from "../rules/state";
import type { BattleAction } from "./view";
import { ViolenceDialog } from "./violence-dialog";

/** `weapon` is null for Empty Hand, and by default whatever is in hand. */
export async function commitViolence(uuid: string, weapon?: string | null): Promise<void> {
  const actor = actorAt(uuid);
  const character = actor && characterView(actor);
  if (!character) return;
  const held = readiedWeapons(character).find(({ system }) => system.blast.shape === "none")?.id ?? null;
  await new ViolenceDialog(whoIs(actor), character, weapon === undefined ? held : weapon).render({ force: true });
}

/** The deed is recorded first, so that a roll that comes too late is never made. */
export async function rollTheBones(battle: BattleAction, words: string): Promise<void> {
  const who = presentGo(battle.state)?.who;
  const actor = actorAt(who?.actor ?? "");
  const character = actor && characterView(actor);
  if (!character) return;
  const title = t("KTB.wheel.bones");
  const text = (words ? t("KTB.wheel.bonesFor", { text: words }) : title).slice(0, LIMITS.text);
  // The roll of a hidden combatant would give them away.
  const mode = who?.hidden ? "gm" : currentRollMode();
  const settled = await settleCheck({ actor, kind: "plain", choice: bestChoice(character, "plain"), title, mode });
  if (settled && !(await act(battle, { type: "do", text }))) await rollCheck(settled);
}
