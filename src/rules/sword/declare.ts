/** The declarations that have no card of their own: a combatant's words, or an approach. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isRejection, reject, type Decision, type Rejection } from "../../engine/workflow/workflow";
import type { Participant } from "../targeting/actor-ref";
import type { SwordCommand } from "./commands";
import { listCombatants, toParticipant } from "./roster";
import {
  SWORD_LIMITS,
  getCurrentCut,
  listDeclarations,
  type CutDeclaration,
  type Sword,
  type SwordEvent,
} from "../sword-state/state";

function findParticipant(sword: Sword, actor: string, world: GameSnapshot): Participant | Rejection {
  const combatant = listCombatants(world, sword).find((each) => each.actor === actor);
  return combatant ? toParticipant({ ...combatant, actor }, world) : reject("sword.noCombatant");
}

function withdrawEarlier(sword: Sword, actor: string): SwordEvent[] {
  const hasEarlier = listDeclarations(getCurrentCut(sword), actor).some(({ key }) => !key);
  return hasEarlier ? [{ type: "withdrawn", actor }] : [];
}

function replaceDeclaration(sword: Sword, declaration: CutDeclaration): Decision<SwordEvent> {
  const withdrawn = withdrawEarlier(sword, declaration.who.actor);
  const limit = SWORD_LIMITS.declarations;
  if (getCurrentCut(sword).deeds.length - withdrawn.length >= limit) return reject("sword.crowded", { limit });
  return [...withdrawn, { type: "declared", deeds: [declaration] }];
}

export function decideDeclaration(
  sword: Sword,
  command: Extract<SwordCommand, { actor: string }>,
  world: GameSnapshot,
): Decision<SwordEvent> {
  const who = findParticipant(sword, command.actor, world);
  if (isRejection(who)) return who;
  if (command.type === "say") {
    const text = command.text.trim();
    if (text) return replaceDeclaration(sword, { who, kind: "words", text });
    const withdrawn = withdrawEarlier(sword, command.actor);
    return withdrawn.length > 0 ? withdrawn : reject("sword.noWords");
  }
  if (command.target === command.actor) return reject("attack.self");
  const target = findParticipant(sword, command.target, world);
  return isRejection(target) ? target : replaceDeclaration(sword, { who, kind: "approach", target });
}
