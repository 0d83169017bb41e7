/** The ways to Do Something that take dice. */
import {
  configureCheck,
  findActor,
  getActorRef,
  getCurrentRollMode,
  rollCheck,
  sendCommand,
  snapshotCharacter,
} from "../../../api/toolkit/applications";
import { LIMITS, chooseBestRollConfig, listReadiedWeapons } from "../../../api/toolkit/rules";
import { getCurrentGo } from "../rules/state";
import type { WheelRun } from "./runs";
import { ViolenceDialog } from "./violence-dialog";

/** `weapon` is null for Empty Hand, and by default whatever is in hand. */
export async function commitViolence(uuid: string, weapon?: string | null): Promise<void> {
  const actor = findActor(uuid);
  const character = actor && snapshotCharacter(actor);
  if (!character) return;
  const held = listReadiedWeapons(character).find(({ system }) => system.blast.shape === "none")?.id ?? null;
  await new ViolenceDialog(getActorRef(actor), character, weapon === undefined ? held : weapon).render({ force: true });
}

/** The action is recorded first, so that a roll that comes too late is never made. */
export async function rollTheBones(battle: WheelRun, description: string): Promise<void> {
  const who = getCurrentGo(battle.state)?.who;
  const actor = findActor(who?.actor ?? "");
  const character = actor && snapshotCharacter(actor);
  if (!character) return;
  // The roll of a hidden combatant would give them away.
  const mode = who?.hidden ? "gm" : getCurrentRollMode();
  const check = await configureCheck({
    actor,
    kind: "plain",
    choice: chooseBestRollConfig(character, "plain"),
    titleKey: "KTB.wheel.bones",
    mode,
  });
  const text = description.slice(0, LIMITS.text);
  if (check && !(await sendCommand(battle, { type: "do", text, roll: { type: "bones" } }))) await rollCheck(check);
}
