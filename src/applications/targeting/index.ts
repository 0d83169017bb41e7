/** The one place that says who is meant, who can be targeted, and under what name. */
export { getRefId, uniqueByActor } from "../../rules/targeting/actor-ref";
export * from "./candidates";
export * from "./names";
export * from "./party";
export * from "./tokens";
