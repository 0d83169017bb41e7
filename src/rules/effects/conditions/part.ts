import { getNearestPart } from "../../body/plans";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The Wound is to this Part, or to the nearest by role on a body that lacks it. */
export const part = defineCondition({
  id: "part",
  parameter: parameter.part(),
  needs: "part",
  holds(wanted, { trigger, part, me, foe }) {
    // An answer is offered before the Part is rolled, and judged again afterwards.
    if (part === "random") return true;
    const wounded = trigger === "wounded" ? me : foe;
    return part === (wounded ? getNearestPart(wounded.plan, wanted).id : wanted);
  },
});
