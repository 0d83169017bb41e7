import { createParticipant } from "../targeting/participant";
import { decideApproval, getApprovalAuthority } from "../attack/gm-approval";
import { toCharacter } from "../character/character";
import { reject, type Authority, type Decision, type SenderContext } from "../../engine/workflow/workflow";
import { isChoice } from "./parts";
import { MAX_TARGETS, isLiving } from "./plan";
import { isInterceptable, isLive, type BlastEvent, type BlastCommand, type BlastState } from "./state";

export function getBlastAuthority({ plan, stage, targets }: BlastState, command: BlastCommand): Authority {
  switch (command.type) {
    case "allow":
    case "callOff":
      return getApprovalAuthority(command, plan?.source?.party.actor, stage !== "held");
    case "intercept":
      return { owner: command.by.actor };
    case "choose": {
      const owner = targets[command.target]?.party.actor;
      return owner ? { owner } : "gm";
    }
    default:
      return "gm";
  }
}

export function decideBlast(state: BlastState, command: BlastCommand, { world }: SenderContext): Decision<BlastEvent> {
  const { plan, stage, targets } = state;
  switch (command.type) {
    case "allow":
    case "callOff":
      return decideApproval(state, command, stage !== "held" || state.interceptor !== null);
    case "loose":
      return isInterceptable(state) ? [{ type: "loosed" }] : reject("late");
    case "intercept":
      if (!isInterceptable(state)) return reject("attack.alreadyLoosed");
      if (command.by.actor === plan?.source?.party.actor) return reject("attack.self");
      if (!isLiving(world, command.by.actor)) return reject("attack.attackerDead");
      return [{ type: "intercepted", by: createParticipant(world, command.by) }];
    case "catch":
      if (!isLive(state)) return reject("late");
      if (!isLiving(world, command.who.actor)) return reject("attack.targetDead");
      if (targets.length >= MAX_TARGETS) return reject("attack.tooManyCaught", { max: MAX_TARGETS });
      if (targets.some(({ party, spared }) => party.actor === command.who.actor && !spared))
        return reject("attack.alreadyCaught");
      return [{ type: "caught", caught: { party: createParticipant(world, command.who), zone: command.zone } }];
  }
  const target = targets[command.target];
  if (!isLive(state) || !target || target.parts) return reject("late");
  if (command.type === "spare") return [{ type: "spared", target: command.target }];
  if (command.type === "zone") return [{ type: "zoned", target: command.target, zone: command.zone }];
  const character = toCharacter(world.actor(target.party.actor));
  if (!target.rolled || !character) return reject("late");
  if (!isChoice(character, command.parts)) return reject("attack.chooseThree");
  return [{ type: "exposed", target: command.target, parts: command.parts }];
}
