import { partyOf } from "../aftermath/party";
import { decideLeave, mayLeave } from "../attack/leave";
import { characterOf } from "../character/character";
import { refuse, type Authority, type Decision, type SenderContext } from "../procedure/procedure";
import { isChoice } from "./parts";
import { MAX_TARGETS, isLiving } from "./plan";
import { isInterceptable, isLive, type BlastEvent, type BlastIntent, type BlastState } from "./state";

export function mayAct({ plan, stage, targets }: BlastState, intent: BlastIntent): Authority {
  switch (intent.type) {
    case "allow":
    case "callOff":
      return mayLeave(intent, plan?.source?.party.actor, stage !== "held");
    case "intercept":
      return { owner: intent.by.actor };
    case "choose": {
      const owner = targets[intent.target]?.party.actor;
      return owner ? { owner } : "gm";
    }
    default:
      return "gm";
  }
}

export function decide(state: BlastState, intent: BlastIntent, { world }: SenderContext): Decision<BlastEvent> {
  const { plan, stage, targets } = state;
  switch (intent.type) {
    case "allow":
    case "callOff":
      return decideLeave(state, intent, stage !== "held" || state.interceptor !== null);
    case "loose":
      return isInterceptable(state) ? [{ type: "loosed" }] : refuse("late");
    case "intercept":
      if (!isInterceptable(state)) return refuse("attack.alreadyLoosed");
      if (intent.by.actor === plan?.source?.party.actor) return refuse("attack.self");
      if (!isLiving(world, intent.by.actor)) return refuse("attack.attackerDead");
      return [{ type: "intercepted", by: partyOf(world, intent.by) }];
    case "catch":
      if (!isLive(state)) return refuse("late");
      if (!isLiving(world, intent.who.actor)) return refuse("attack.targetDead");
      if (targets.length >= MAX_TARGETS) return refuse("attack.tooManyCaught", { max: MAX_TARGETS });
      if (targets.some(({ party, spared }) => party.actor === intent.who.actor && !spared))
        return refuse("attack.alreadyCaught");
      return [{ type: "caught", caught: { party: partyOf(world, intent.who), zone: intent.zone } }];
  }
  const target = targets[intent.target];
  if (!isLive(state) || !target || target.parts) return refuse("late");
  if (intent.type === "spare") return [{ type: "spared", target: intent.target }];
  if (intent.type === "zone") return [{ type: "zoned", target: intent.target, zone: intent.zone }];
  const character = characterOf(world.actor(target.party.actor));
  if (!target.rolled || !character) return refuse("late");
  if (!isChoice(character, intent.parts)) return refuse("attack.chooseThree");
  return [{ type: "exposed", target: intent.target, parts: intent.parts }];
}
