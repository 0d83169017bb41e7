import { LIMITS } from "../../limits";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Words for the table to act on. */
export const text = defineResult({
  id: "text",
  parameters: { text: parameter.text(LIMITS.text) },
  intent: "neutral",
  apply({ text }, { record }) {
    record("text", { text });
  },
});
