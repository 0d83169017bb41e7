import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import { isRejection } from "../../../../src/engine/workflow/workflow";
import { fireArt } from "../../../../src/rules/effects/apply";
import { item, loaded } from "../morale/cast";

export const art = (values = {}, id = "art") => item("technick", id, { on: "action", ...values });

/** `a` fires an art at `b`, and it lands. Gives the keys of its facts, or why it was refused. */
export function fire(world, situation = {}, { id = "art", faces = [] } = {}) {
  const batch = new UpdateBatch(world);
  const whole = { trigger: "action", user: { actor: "a" }, foe: { actor: "b" }, ...situation };
  const outcome = fireArt(batch, id, whole, loaded(...faces));
  world.apply(batch.changes);
  return isRejection(outcome) ? outcome.refused : outcome.facts.map(({ key }) => key);
}

export function change(world, rule) {
  const batch = new UpdateBatch(world);
  rule(batch);
  world.apply(batch.changes);
}
