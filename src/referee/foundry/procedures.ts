import type { AnyProcedure } from "../../rules/procedure/procedure";
import type { StateOf } from "../core/action";

export const procedures = new Map<string, AnyProcedure>();
export const titles = new Map<string, (state: unknown) => string>();

/**
 * Call during `init`. `title` gives the plain text that a card holds when it is made, which is what a chat export or a
 * world without this system shows. It must give nothing hidden away.
 */
export function registerProcedure<P extends AnyProcedure>(procedure: P, title?: (state: StateOf<P>) => string): void {
  procedures.set(procedure.kind, procedure);
  if (title) titles.set(procedure.kind, title);
}
