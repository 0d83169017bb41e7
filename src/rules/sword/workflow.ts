import * as v from "valibot";
import { truncateName, createParticipant } from "../targeting/participant";
import type { Participant } from "../targeting/actor-ref";
import { toCharacter } from "../character/character";
import { combatWorkflow } from "../../engine/workflow/combat-workflow";
import { isRejection, reject, type Decision, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { IdSchema, TextSchema } from "../schemas";
import { shotsAwaited } from "../shot/cut";
import { createCutSnapshot } from "../shot/cut-snapshot";
import { passTime } from "../rest/clock";
import { landApproaches } from "./approach";
import { batchFor } from "./goons-act";
import { listCombatants, getCutRef } from "./cut";
import { recordNewRuns } from "./declarations";
import { listGoonIntentions } from "./orders";
import { toCombatantRef } from "./roster";
import {
  NO_SWORD,
  SWORD,
  SWORD_LIMITS,
  SwordEventSchema,
  SwordStartSchema,
  listDeclarations,
  evolveSword,
  isSwordOver,
  getCurrentCut,
  type CutDeclaration,
  type Sword,
  type SwordEvent,
  type SwordStart,
} from "./state";

const CommandSchema = v.variant("type", [
  /** Either takes the place of the combatant's earlier words or approach in this Cut. Blank words withdraw those. */
  v.strictObject({ type: v.literal("say"), actor: IdSchema, text: TextSchema }),
  v.strictObject({ type: v.literal("approach"), actor: IdSchema, target: IdSchema }),
  v.strictObject({ type: v.picklist(["telegraph", "anchor"]), text: TextSchema }),
  /** `hurry` goes on without a closed Cut's unrolled shots, and `sheathe` ends the Sword before its anchor. */
  v.strictObject({ type: v.picklist(["close", "hurry", "sheathe"]) }),
  /** Goons act. Their cards are whispered if it is `private`. */
  v.strictObject({ type: v.literal("loose"), private: v.optional(v.boolean()) }),
]);
export type SwordCommand = v.InferOutput<typeof CommandSchema>;

function partyAt(sword: Sword, actor: string, world: GameSnapshot): Participant | Rejection {
  const combatant = listCombatants(world, sword).find((each) => each.actor === actor);
  if (!combatant) return reject("sword.noCombatant");
  const party = createParticipant(world, toCombatantRef({ ...combatant, actor }));
  return { ...party, name: truncateName(combatant.name), hidden: combatant.hidden };
}

function declare(
  sword: Sword,
  command: Extract<SwordCommand, { actor: string }>,
  world: GameSnapshot,
): Decision<SwordEvent> {
  const { actor } = command;
  const who = partyAt(sword, actor, world);
  if (isRejection(who)) return who;
  const cut = getCurrentCut(sword);
  const withdrawn: SwordEvent[] = listDeclarations(cut, actor).some(({ key }) => !key)
    ? [{ type: "withdrawn", actor }]
    : [];
  const declared = (deed: CutDeclaration): Decision<SwordEvent> =>
    cut.deeds.length - withdrawn.length < SWORD_LIMITS.deeds
      ? [...withdrawn, { type: "declared", deeds: [deed] }]
      : reject("sword.crowded");
  if (command.type === "say") {
    const text = command.text.trim();
    if (text) return declared({ who, kind: "words", text });
    return withdrawn.length > 0 ? withdrawn : reject("sword.noWords");
  }
  const target = command.target === actor ? reject("attack.self") : partyAt(sword, command.target, world);
  return isRejection(target) ? target : declared({ who, kind: "approach", target });
}

/** Those who close in need no card of their own. What the others do is in `orders`. */
function looseGoons(sword: Sword, world: GameSnapshot): SwordEvent[] {
  const deeds = listGoonIntentions(sword, world).flatMap((intention): CutDeclaration[] => {
    if (intention.kind !== "approach") return [];
    const who = partyAt(sword, intention.goon.actor, world);
    const target = partyAt(sword, intention.target.actor, world);
    return isRejection(who) || isRejection(target) ? [] : [{ who, kind: "approach", target }];
  });
  const room = Math.max(0, SWORD_LIMITS.deeds - getCurrentCut(sword).deeds.length);
  return [{ type: "declared", deeds: deeds.slice(0, room) }, { type: "loosed" }];
}

function decide(sword: Sword, command: SwordCommand, world: GameSnapshot): Decision<SwordEvent> {
  if (isSwordOver(sword)) return reject("sword.over");
  if (command.type === "sheathe") return [{ type: "sheathed" }];
  if (command.type === "anchor") return [{ type: "anchored", anchor: command.text.trim() }];
  if (command.type === "hurry") return sword.stage === "closing" ? [{ type: "hurried" }] : reject("late");
  if (sword.stage !== "open") return reject("sword.cutClosed");
  if ("actor" in command) return declare(sword, command, world);
  if ("text" in command) return [{ type: "telegraphed", text: command.text.trim() }];
  return command.type === "loose" ? looseGoons(sword, world) : [...recordNewRuns(sword, world), { type: "closed" }];
}

function muster(sword: Sword, world: GameSnapshot): SwordEvent {
  const fighters = listCombatants(world, sword).flatMap(
    ({ actor }) => (actor && toCharacter(world.actor(actor))) || [],
  );
  return { type: "mustered", outsets: fighters.slice(0, SWORD_LIMITS.deeds).map(createCutSnapshot) };
}

export function countUnresolvedShots(sword: Sword, world: GameSnapshot): number {
  return shotsAwaited(world, getCutRef(sword)).length;
}

/** Swords and Cuts: everyone declares at once, a Cut at a time, until the anchor comes. There is no initiative. */
export const swordWorkflow = combatWorkflow<Sword, SwordEvent, SwordStart, SwordCommand>({
  kind: SWORD,
  schemas: { start: SwordStartSchema, command: CommandSchema, event: SwordEventSchema },
  initial: NO_SWORD,
  evolve: evolveSword,

  rejections: { noCombat: "sword.noCombat", underWay: "sword.drawn" },
  hasEnded: isSwordOver,
  endEvent: { type: "sheathed" },
  countRoundsPassed: () => 1,

  open: (start, { key }) => [{ type: "drawn", key, ...start, anchor: start.anchor.trim() }],
  mayAct: (_, command) => ("actor" in command ? { owner: command.actor } : "gm"),
  decide: (sword, command, { world }) => decide(sword, command, world),
  orders: (sword, command, world) => (command.type === "loose" ? batchFor(sword, world, command.private ?? false) : []),
  advance(sword, { world }) {
    if (sword.stage !== "open") return [];
    return getCurrentCut(sword).outsets ? recordNewRuns(sword, world) : [muster(sword, world)];
  },

  phase: ({ played, stage }) => `${played.length} ${stage}`,
  timeless: ({ type }) => type === "anchor" || type === "sheathe",
  isOver: isSwordOver,

  // The next Cut waits for this one's shots, or the dead would get one more action.
  landing: (sword, world) =>
    (sword.stage === "hurried" || sword.stage === "closing") && countUnresolvedShots(sword, world) === 0 ? "now" : null,
  land(sword, batch) {
    landApproaches(sword, batch);
    passTime(batch, sword.seconds);
    return [{ type: "passed" }];
  },

  rewind: {
    isCheckpoint: ({ type }) => type === "drawn" || type === "closed",
    arrive: (sword) => (sword.stage === "open" ? [] : [{ type: "reopened" }]),
  },
});
