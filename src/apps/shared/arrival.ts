import { actionOf, onAction, type Action } from "../../referee";

/** The referee's answer and the card travel separately, so the card may be the later. */
export function arrival(key: string): Promise<Action> {
  return new Promise((resolve) => {
    const look = (): void => {
      const action = actionOf(key);
      if (!action) return;
      stop();
      resolve(action);
    };
    const stop = onAction(look);
    look();
  });
}
