/** A mook is a goon who gives up at a set point, with no Morale Check. */
import { isPartDisabled, type Body } from "../body/body";
import type { Character } from "./character";

export function isMook({ goon }: Character): boolean {
  return goon !== null && goon.givesUp !== "morale";
}

/** Whether these Wounds are as much as a mook takes. Never so for anyone else. */
export function isMookBeaten({ goon, plan }: Character, body: Body): boolean {
  const tracks = Object.values(body);
  const direOrWorse = tracks.flat().filter((wound) => wound !== "flesh").length;
  switch (goon?.givesUp) {
    case "wound":
      return tracks.flat().length > 0;
    case "dire":
      return direOrWorse > 0;
    case "twoDire":
      return direOrWorse > 1;
    case "disabled":
      return Object.keys(body).some((part) => isPartDisabled({ plan, body }, part));
    default:
      return false;
  }
}
