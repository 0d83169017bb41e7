import { findActor } from "../../documents/actor-snapshots";
import { isRejection } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { sendCommand, world } from "../../referee";
import type { ExchangeStart } from "../../rules/exchange/commands";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { buildRepeatOrder, findLastDeclaration } from "../../rules/sword/repeat";
import { unopposedWorkflow } from "../../rules/unopposed/workflow";
import { useWeapon } from "../checks/use-weapon";
import { getBlindOption, isPrivateRollMode, postRun } from "../runs/start";
import { rollPending } from "../chat/rolls";
import { listRollRequests } from "../chat";
import { engage } from "../exchange/engage";
import { fire } from "../shot/fire";
import type { SwordRun } from "./runs";

async function repeatExchange(start: ExchangeStart, earlierKey: string, actor: string): Promise<void> {
  // Both sides of an exchange may ask for it again at once. They name the same key, and get one exchange.
  const key = `${earlierKey.slice(0, 40)}r${world.actions(exchangeWorkflow.kind).length}`;
  const run = await engage(start, { key, private: isPrivateRollMode() });
  const request = run && listRollRequests(run).find((each) => each.actor === actor);
  if (run && request) void rollPending(run, { id: request.id });
}

export async function repeatDeclaration(sword: SwordRun, actor: string): Promise<unknown> {
  const declaration = findLastDeclaration(sword.state, actor);
  if (!declaration) return undefined;
  const order = buildRepeatOrder(sword.state, declaration, world);
  if (isRejection(order)) return warn(order);
  switch (order.type) {
    case "declare":
      return sendCommand(sword, order.command);
    case "shot":
      return fire(order.start);
    case "exchange":
      return repeatExchange(order.start, declaration.key ?? "", actor);
    case "blow":
      return postRun(
        unopposedWorkflow,
        { ...order.start, ...getBlindOption() },
        { onPosted: (run) => rollPending(run, { id: "attacker" }) },
      );
    case "blast": {
      const bomber = findActor(actor);
      return bomber && useWeapon(bomber, order.weapon, { skipDialog: false });
    }
  }
}
