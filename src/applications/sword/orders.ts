import { findActor } from "../../documents/actor-snapshots";
import { sendCommand, getRun, world, type WorkflowRun } from "../../referee";
import { unopposedWorkflow } from "../../rules/unopposed/workflow";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { isRejection } from "../../engine/workflow/workflow";
import { shotWorkflow } from "../../rules/shot/workflow";
import { findLastDeclaration, buildRepeatOrder, type Order } from "../../rules/sword/orders";
import type { swordWorkflow } from "../../rules/sword/workflow";
import { warn } from "../../foundry/text";
import { useWeapon } from "../api/sheet-extensions";
import { isPrivate } from "../attack/dialog";
import { startAttack, rollOwn } from "../attack/launch";
import { listRollRequests } from "../chat";
import { engage } from "../exchange/engage";
import { startExchangeFromShot, fire, reload } from "../shot/fire";

export type SwordRun = WorkflowRun<typeof swordWorkflow>;

function carryOut(sword: SwordRun, order: Order): Promise<unknown> {
  switch (order.type) {
    case "shot":
      return fire(order.start);
    case "reload":
      return reload(order.start.who, order.start.weapon);
    case "exchange":
      return engage(order.start, { private: isPrivate() });
    case "declare":
      return sendCommand(sword, order.command);
    case "join": {
      const joined = getRun(order.key, exchangeWorkflow);
      return joined ? sendCommand(joined, { type: "join", entrant: order.entrant }) : Promise.resolve();
    }
  }
}

function requestOf(run: WorkflowRun, actor: string): string {
  return listRollRequests(run).find((request) => request.actor === actor)?.id ?? "";
}

export async function repeatDeclaration(sword: SwordRun, actor: string): Promise<void> {
  const deed = findLastDeclaration(sword.state, actor);
  const order = deed && buildRepeatOrder(sword.state, deed, world);
  if (!order) return;
  if (isRejection(order)) return warn(order);
  if (order.type === "blow")
    return void (await startAttack(unopposedWorkflow, order.start, (blow) => rollOwn(blow, "attacker")));
  if (order.type === "blast") {
    const bomber = findActor(actor);
    return void (bomber && (await useWeapon(bomber, order.weapon, { skipDialog: false })));
  }
  if (order.type !== "exchange") return void (await carryOut(sword, order));
  // Both sides of an exchange may ask for it again at once. They name the same key, and get one exchange.
  const key = `${deed.key?.slice(0, 40)}r${world.actions(exchangeWorkflow.kind).length}`;
  const run = await engage(order.start, { key, private: isPrivate() });
  if (run) void rollOwn(run, requestOf(run, actor));
}

/** Every goon who has yet to act does what the tracker said they would, and takes its suggestions for this Cut. */
export async function makeGoonsAct(sword: SwordRun): Promise<void> {
  const earlier = new Set(world.actions(shotWorkflow.kind).map(({ key }) => key));
  if (await sendCommand(sword, { type: "loose", private: isPrivate() })) return;
  // A goon with the Technick for it turns a shot at them into an exchange.
  const shots = world.actions(shotWorkflow.kind).flatMap(({ key }) => getRun(key, shotWorkflow) ?? []);
  await Promise.all(
    shots.filter(({ key, state }) => !earlier.has(key) && state.stage === "met").map(startExchangeFromShot),
  );
}
