/** What every timing's template may name, and what every timing does. */
import { write } from "../../documents/write";
import { act, start, undo, type StartOf } from "../../referee";
import { isRefusal, type AnyProcedure } from "../../rules/procedure/procedure";
import type { Timing } from "./timings";

export const COMMON_CLICKS: NonNullable<Timing["clicks"]> = { endCombat: ({ combat }) => combat.endCombat() };

export const COMMON_CONTROLS: NonNullable<Timing["controls"]> = {
  send: (action, { data }) => act(action, JSON.parse(data.intent ?? "null")),
  undo: (action) => undo(action, "last"),
};

/** Starts an action of this Combat, and resolves to its key unless it is refused. */
export async function startIn<P extends AnyProcedure>(
  combat: Combat.Implementation,
  procedure: P,
  opening: Omit<StartOf<P>, "combat">,
): Promise<string | undefined> {
  const outcome = await start(procedure, { ...opening, combat: combat.uuid } as StartOf<P>);
  if (isRefusal(outcome)) return undefined;
  // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
  if (!combat.started) await write(combat, { round: 1, turn: null });
  return outcome.key;
}
