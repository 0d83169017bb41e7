import { getCollisionSeverity } from "../../space/collision";
import { choosePart } from "../choose-part";
import { moveAlongLine } from "../movement";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Drives someone away from the user, or drags them nearer. A wall in the way Wounds. */
export const knockback = defineResult({
  id: "knockback",
  parameters: {
    to: parameter.recipient("foe"),
    direction: parameter.choice("direction", ["toward", "away"], "away"),
    metres: parameter.amount(2, 0, 100),
  },
  intent: "harm",
  apply({ direction, metres }, context) {
    const moved = moveAlongLine(context.batch, context.targetToken, context.situation.user.token, direction, metres);
    context.record(direction === "away" ? "knockedBack" : "pulled", { metres: moved.metres });
    const part = moved.hitWall ? choosePart("torso", context) : null;
    if (part) context.wound([{ part, severity: getCollisionSeverity(moved.metres) }]);
  },
});
