import type { Drawing } from "./drawing";
import { HUMANOID } from "./humanoid";

/** The humanoid, with a lower pair of arms held open. */
export const FOUR_ARMED = {
  lowerRightArm: {
    shape: `M132 128c0 0-11 6-16 10c-6 4-9 12-16 14c-6 2-12-1-18-2c-5-1-16-4-16-4c0 0-5-5-8-8c-2-2-6-7-6-7c0 0-3 2-3 4
      c0 3 4 9 4 9c0 0-7-2-11-3c-4-1-12-1-12-1c0 0-2 4-1 6c2 3 5 6 8 8c3 2 7 5 11 6c4 1 13 0 13 0c0 0 11 7 17 9
      c7 3 15 6 22 5c7-1 12-7 18-10c5-3 16-10 16-10l-2-26z`,
    lines: `M68 147l-4 14M74 149l-4 15M80 150l-4 17M35 146l11 3M101 156l2 10M116 143l5 11`,
    anchor: [64, 162],
    tag: [46, 188],
  },
  lowerLeftArm: {
    shape: `M168 128c0 0 11 6 16 10c6 4 9 12 16 14c6 2 12-1 18-2c5-1 16-4 16-4c0 0 5-5 8-8c2-2 6-7 6-7c0 0 3 2 3 4
      c0 3-4 9-4 9c0 0 7-2 11-3c4-1 12-1 12-1c0 0 2 4 1 6c-2 3-5 6-8 8c-3 2-7 5-11 6c-4 1-13 0-13 0c0 0-11 7-17 9
      c-7 3-15 6-22 5c-7-1-12-7-18-10c-5-3-16-10-16-10l2-26z`,
    lines: `M232 147l4 14M226 149l4 15M220 150l4 17M265 146l-11 3M199 156l-2 10M184 143l-5 11`,
    anchor: [236, 162],
    tag: [254, 188],
  },
  ...HUMANOID,
  rightLeg: { ...HUMANOID.rightLeg, anchor: [72, 244], tag: [26, 240] },
  leftLeg: { ...HUMANOID.leftLeg, anchor: [232, 244], tag: [274, 240] },
  leftArm: { ...HUMANOID.leftArm, anchor: [266, 76], tag: [274, 44] },
  torso: { ...HUMANOID.torso, anchor: [150, 236], tag: [146, 270] },
  head: { ...HUMANOID.head, tag: [196, 24] },
} satisfies Drawing;
