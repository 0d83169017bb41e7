/** A figure for a plan with no drawing: its core is a hub, and every other Part points to an hour of a clock face. */
import { minBy, range } from "es-toolkit";
import { ROLES, listParts, type BodyPlan, type Role } from "../../../rules/body/parts";
import { getCore } from "../../../rules/body/plans";
import type { Drawing, PartDrawing } from "./drawing";

const CENTRE = { x: 150, y: 155 };
const HOURS = 12;

/** Each is drawn round the origin, pointing up. `hour` is where the role belongs on the viewer's right. */
const SPOKES: Record<Role, { hour: number; shape: string; lines: string }> = {
  head: {
    hour: 0,
    shape: "M-9-36v-20c-9-5-13-14-13-24 0-15 9-25 22-25s22 10 22 25c0 10-4 19-13 24v20z",
    lines: "M-14-82q5 4 10 0M4-82q5 4 10 0M-5-67q5 2 10 0M0-93v1",
  },
  core: {
    hour: 6,
    shape: "M-12-36c-9-10-12-22-12-34 0-18 10-30 24-30s24 12 24 30c0 12-3 24-12 34z",
    lines: "M-18-60q18-7 36 0M-18-73q18-7 36 0M-13-86q13-5 26 0",
  },
  arm: {
    hour: 3,
    shape: "M-11-36c0-12 5-20 7-28l-3-19c-5-3-7-8-6-14 2-7 14-9 19-3 3 5 2 11-1 16 6 8 10 15 10 22-1 9-3 17-4 26z",
    lines: "M-7-82l12-1M-5-77l13-1M-7-100v6M-1-101v6",
  },
  wing: {
    hour: 2,
    shape: "M-9-36c-12-20-14-48-5-74 8 5 12 12 13 20l12-10c3 7 2 14-1 21l13-5c0 8-3 14-8 19l11 1c-3 12-9 21-17 28z",
    lines: "M-1-90l-4 36M10-79L0-52M15-65L4-47",
  },
  leg: {
    hour: 5,
    shape: "M-14-36c-2-14 0-26 4-36l4-24-14-6c-3-3-2-7 2-7H7l1 13c3 10 4 19 2 28 3 10 5 21 4 32z",
    lines: "M-6-94H8M-7-88H9M-6-68q6 3 12 0",
  },
  tail: {
    hour: 6,
    shape: "M-12-36c-6-16 0-28 7-39 8-12 7-22-1-35 17 10 21 25 15 39-5 12-4 22 3 35z",
    lines: "M-10-50l7-4 7 4M-7-63l7-3 4 4M1-78l5-2 3 4",
  },
};

const HUB: PartDrawing = {
  shape: "M104 155a46 46 0 1 0 92 0a46 46 0 1 0-92 0z",
  lines: "M110 155a40 40 0 1 0 80 0a40 40 0 1 0-80 0z",
  anchor: [CENTRE.x, CENTRE.y],
  tag: [CENTRE.x, CENTRE.y],
};

/** For the hours from twelve to six. They keep to the edge of the box, far enough apart for a tag at every hour. */
const TAGS: PartDrawing["tag"][] = [
  [150, 22],
  [240, 36],
  [262, 84],
  [262, 186],
  [262, 232],
  [240, 282],
  [150, 288],
];

function drawSpoke(role: Role, hour: number): PartDrawing {
  const isMirrored = hour > HOURS / 2;
  const [x, y] = TAGS[isMirrored ? HOURS - hour : hour] ?? HUB.tag;
  const degrees = (hour * 360) / HOURS;
  const radians = (degrees * Math.PI) / 180;
  const { shape, lines } = SPOKES[role];
  return {
    shape,
    lines,
    transform: `translate(${CENTRE.x} ${CENTRE.y}) rotate(${degrees}) scale(${isMirrored ? -1 : 1} 1)`,
    anchor: [Math.round(CENTRE.x + 90 * Math.sin(radians)), Math.round(CENTRE.y - 90 * Math.cos(radians))],
    tag: [isMirrored ? 2 * CENTRE.x - x : x, y],
  };
}

export function generateDrawing(plan: BodyPlan): Drawing {
  const hub = getCore(plan);
  const free = new Set(range(HOURS));
  const drawing: Drawing = {};
  for (const role of ROLES) {
    for (const [place, part] of listParts(plan, role)
      .filter((each) => each !== hub)
      .entries()) {
      // The figure faces us, so its right, which comes first, is on our left.
      const wanted = place % 2 === 0 ? HOURS - SPOKES[role].hour : SPOKES[role].hour;
      const measure = (hour: number): number => Math.min(Math.abs(hour - wanted), HOURS - Math.abs(hour - wanted));
      const hour = minBy([...free], measure) ?? 0;
      free.delete(hour);
      drawing[part] = drawSpoke(role, hour);
    }
  }
  return { ...drawing, [hub]: HUB };
}
