/**
 * `CONFIG.KTB.toolkit`: all that a rule set may use of the system. A module reads it there; the rule sets that ship
 * with the system import it from this folder, and `npm run layers` allows them nothing else.
 */
export * from "./applications";
export * from "./data";
export * from "./rules";
export * as valibot from "valibot";
