import { combatWorkflow } from "../../engine/workflow/combat-workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject, type Decision } from "../../engine/workflow/workflow";
import type { CheckRequest } from "../checks/request";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import type { WoundedEvent } from "../morale/state";
import { hasMarksToEnd, listCutEndResults } from "./arts";
import { buildDeclineOrders, closeCut, isCutReadyToLand, landCut } from "./close-cut";
import { SwordCommandSchema, type SwordCommand } from "./commands";
import { decideDeclaration } from "./declare";
import { buildGoonOrders, decideGoonsAct } from "./goons-act";
import { openCut } from "./open-cut";
import { recordNewRuns } from "./record-declarations";
import { decideTakeBack, listRunsToTakeBack, planTakeBack } from "./take-back";
import { callWave, landArrivals, listDueReserves } from "./waves";
import {
  NO_SWORD,
  SWORD,
  SwordEventSchema,
  SwordStartSchema,
  evolveSword,
  getCurrentCut,
  isSwordOver,
  type Sword,
  type SwordEvent,
  type SwordStart,
} from "../sword-state/state";

function decide(sword: Sword, command: SwordCommand, world: GameSnapshot): Decision<SwordEvent> {
  if (command.type === "takeBack") return decideTakeBack(sword, world);
  if (isSwordOver(sword)) return reject("sword.over");
  if (command.type === "sheathe") return [{ type: "sheathed" }];
  if (command.type === "anchor") return [{ type: "anchored", anchor: command.text.trim() }];
  if (command.type === "hurry") return sword.stage === "closing" ? [{ type: "hurried" }] : reject("late");
  if (sword.stage !== "open") return reject("sword.cutClosed");
  if ("actor" in command) return decideDeclaration(sword, command, world);
  if (command.type === "telegraph") return [{ type: "telegraphed", text: command.text.trim() }];
  if (command.type === "call") return callWave(sword, command.wave, world);
  return command.type === "loose" ? decideGoonsAct(sword, world) : closeCut(sword, world);
}

const timeCuts = combatWorkflow<Sword, SwordEvent, SwordStart, SwordCommand, CheckRequest, SwordEvent | WoundedEvent>({
  kind: SWORD,
  schemas: { start: SwordStartSchema, command: SwordCommandSchema, event: SwordEventSchema },
  initial: NO_SWORD,
  evolve: evolveSword,

  rejections: { noCombat: "sword.noCombat", underWay: "sword.drawn" },
  hasEnded: isSwordOver,
  endEvent: { type: "sheathed" },
  countRoundsPassed: ({ stage }) => (stage === "open" || stage === "sheathed" ? 0 : 1),

  open: (start, { key }) => [{ type: "drawn", key, ...start, anchor: start.anchor.trim() }],
  mayAct: (_sword, command) => ("actor" in command ? { owner: command.actor } : "gm"),
  decide: (sword, command, { world }) => decide(sword, command, world),
  orders(sword, command, world) {
    if (command.type === "hurry") return buildDeclineOrders(sword, world);
    return command.type === "loose" ? buildGoonOrders(sword, world, command.private ?? false) : [];
  },
  undoSteps({ state, events }, command, world) {
    return command.type === "takeBack" ? planTakeBack(state, events, command.all, world) : [];
  },
  mayUndo: ({ state, events }, world) => listRunsToTakeBack(state, events, world),
  advance(sword, { world }) {
    if (sword.stage !== "open") return [];
    return getCurrentCut(sword).outsets ? recordNewRuns(sword, world) : [openCut(sword, world)];
  },

  phase: ({ played, stage }) => `${played.length} ${stage}`,
  timeless: ({ type }) => type === "anchor" || type === "sheathe",
  isOver: isSwordOver,

  landing: (sword, world) =>
    isCutReadyToLand(sword, world) || listDueReserves(sword, world).length > 0 || hasMarksToEnd(sword, world)
      ? "now"
      : null,
  land: (sword, batch, context) =>
    sword.stage === "open" ? landArrivals(sword, batch) : landCut(sword, batch, context),

  rewind: {
    isCheckpoint: ({ type }) => type === "drawn" || type === "closed",
    arrive: (sword) => (sword.stage === "open" ? [] : [{ type: "reopened" }]),
  },
});

/**
 * Swords and Cuts: everyone declares at once, a Cut at a time, until the anchor comes. There is no initiative. Whoever
 * is shaken by an art at a Cut's end owes a Morale Check at once.
 */
export const swordWorkflow = addMoraleChecks<Sword, SwordEvent, SwordStart, SwordCommand>({
  ...timeCuts,
  moraleTime: () => "now",
  reactions: {
    openMoments(sword, plan) {
      const { world } = plan.batch;
      if (sword.stage !== "closing" || !isCutReadyToLand(sword, world)) return;
      for (const pending of listCutEndResults(sword, world)) plan.foresee(pending);
    },
  },
});
