export { startIn } from "./controls";
export { rowOf, rowsOf, type Row } from "./rows";
export { registerTiming, type Timing, type TrackerEvent } from "./timings";
export { redrawTrackers } from "./tracker";
