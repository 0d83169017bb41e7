import { getRun, onRunChange, type WorkflowRun } from "../../referee";

/** Resolves to what `look` first finds, now or after any change to an action. */
export function waitUntil<T>(look: () => T | null | false): Promise<T> {
  return new Promise((resolve) => {
    const check = (): void => {
      const found = look();
      if (!found) return;
      stop();
      resolve(found);
    };
    const stop = onRunChange(check);
    check();
  });
}

/** The referee's answer and the card travel separately, so the card may be the later. */
export function waitForRun(key: string): Promise<WorkflowRun> {
  return waitUntil(() => getRun(key));
}
