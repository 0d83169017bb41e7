/** The ways to Do Something that take dice. */
import { whoIs } from "../../../apps/attack/people";
import { settleCheck } from "../../../apps/roll/dialog";
import { currentRollMode } from "../../../compat/roll-modes";
import { rollCheck } from "../../../dice/roll-check";
import { characterView } from "../../../documents/views";
import { act, world } from "../../../referee";
import { readiedWeapons } from "../../../rules/character/weapons";
import { bestChoice } from "../../../rules/checks/pool";
import { LIMITS } from "../../../rules/limits";
import { t } from "../../../text";
import { whyNotDo } from "../rules/decide";
import { presentGo } from "../rules/state";
import { battleAwaiting, type BattleAction } from "./view";
import { ViolenceDialog } from "./violence-dialog";

export function mayDoSomething({ uuid }: Actor.Implementation): boolean {
  const battle = battleAwaiting(uuid);
  return !!battle && !whyNotDo(battle.state, uuid, world);
}

/** `weapon` is null for Empty Hand, and by default whatever is in hand. */
export async function commitViolence(actor: Actor.Implementation, weapon?: string | null): Promise<void> {
  const character = characterView(actor);
  if (!character) return;
  const held = readiedWeapons(character).find(({ system }) => system.blast.shape === "none")?.id ?? null;
  await new ViolenceDialog(whoIs(actor), character, weapon === undefined ? held : weapon).render({ force: true });
}

/** The deed is recorded first, so that a roll that comes too late is never made. */
export async function rollTheBones(battle: BattleAction, actor: Actor.Implementation, words: string): Promise<void> {
  const character = characterView(actor);
  if (!character) return;
  const title = t("KTB.wheel.bones");
  const text = (words ? t("KTB.wheel.bonesFor", { text: words }) : title).slice(0, LIMITS.text);
  // The roll of a hidden combatant would give them away.
  const mode = presentGo(battle.state)?.who.hidden ? "gm" : currentRollMode();
  const settled = await settleCheck({ actor, kind: "plain", choice: bestChoice(character, "plain"), title, mode });
  if (settled && !(await act(battle, { type: "do", text }))) await rollCheck(settled);
}
