import { registerProcedure, type Action } from "../../referee";
import type { StateOf } from "../../referee/core/action";
import type { AnyProcedure } from "../../rules/procedure/procedure";
import { AFTERMATH_CHANGES, aftermathContext } from "../aftermath/card";
import { registerCard, type CardKind, type CardView, type Someone } from "../cards";

export interface ActionKind<P extends AnyProcedure> extends Omit<CardKind<P>, "view" | "who"> {
  /** It is also stored as the message's text, so it must give nothing hidden away. */
  title(state: StateOf<P>): string;
  /** Everyone in it, as the action recorded them. */
  parties?(state: StateOf<P>): readonly (Someone | undefined)[];
  /** What the card needs besides the state. */
  view?(action: Action<P>): Partial<CardView>;
}

/** Registers a procedure with its card, whose template gets the state, and any aftermath ready for its partial. */
export function registerAction<P extends AnyProcedure>(kind: ActionKind<P>): void {
  const parties = ({ state }: Action<P>): Someone[] => kind.parties?.(state).flatMap((party) => party ?? []) ?? [];
  registerProcedure(kind.procedure, kind.title);
  registerCard({
    ...kind,
    view(action) {
      const view = kind.view?.(action);
      const state = action.state as object;
      const aftermath = "aftermath" in state && aftermathContext(action, parties(action));
      return { ...view, title: kind.title(action.state), context: { ...state, aftermath, ...view?.context } };
    },
    who: (action, actor) => parties(action).find((party) => party.actor === actor),
    changes: { ...AFTERMATH_CHANGES, ...kind.changes },
  });
}
