import { moveAlongLine } from "../movement";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** The user moves toward the foe or away from them. */
export const move = defineResult({
  id: "move",
  parameters: {
    direction: parameter.choice("direction", ["toward", "away"], "toward"),
    metres: parameter.amount(2, 0, 100),
  },
  intent: "neutral",
  apply({ direction, metres }, context) {
    const { user, foe, targets } = context.situation;
    const moved = moveAlongLine(context.batch, user.token, (foe ?? targets?.[0])?.token, direction, metres);
    context.record(direction === "toward" ? "advanced" : "withdrew", { metres: moved.metres });
  },
});
