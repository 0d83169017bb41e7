/** The ways to Do Something that take dice. */
import { whoIs } from "../../../apps/attack/people";
import { settleCheck } from "../../../apps/roll/dialog";
import { rollCheck } from "../../../dice/roll-check";
import { characterView } from "../../../documents/views";
import { act, world } from "../../../referee";
import { readiedWeapons } from "../../../rules/character/weapons";
import { bestChoice } from "../../../rules/checks/pool";
import { t } from "../../../text";
import { whyNotDo } from "../rules/decide";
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
export async function rollTheBones(battle: BattleAction, actor: Actor.Implementation, text: string): Promise<void> {
  const character = characterView(actor);
  const asked = character && {
    actor,
    kind: "plain" as const,
    choice: bestChoice(character, "plain"),
    title: t("KTB.wheel.bones"),
  };
  const settled = asked && (await settleCheck(asked));
  if (settled && !(await act(battle, { type: "do", kind: "bones", text }))) await rollCheck(settled);
}
