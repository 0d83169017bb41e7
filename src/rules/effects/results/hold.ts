import { endLapsedHolds } from "../../character/apply-wounds";
import { choosePart } from "../choose-part";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** The user takes control of a Part, or pins it. */
export const hold = defineResult({
  id: "hold",
  parameters: { to: parameter.recipient("foe"), part: parameter.part("random", "same"), pinned: parameter.boolean() },
  intent: "harm",
  apply({ part: wanted, pinned }, context) {
    const { batch, user, target } = context;
    const part = choosePart(wanted, context);
    if (!part || user.uuid === target.uuid) return;
    const old = target.system.holds.find((hold) => hold.by === user.uuid && hold.part === part);
    const others = target.system.holds.filter((hold) => hold !== old);
    batch.set(target.uuid, "system.holds", [...others, { by: user.uuid, part, pinned: pinned || !!old?.pinned }]);
    endLapsedHolds(batch, target.uuid);
    context.record(pinned ? "pinned" : "held", { part });
  },
});
