/** What an exchange leaves to be done, such as a bomber's Blast. Other features register here. */
import type { ExchangeRun } from "./run";

export interface FollowUp {
  /** Tells apart the follow-ups of one exchange. */
  id: string;
  label: string;
  start(): unknown;
}

const providers: ((run: ExchangeRun) => FollowUp[])[] = [];

/** `provider` lists what this user can start now. Each becomes a button on the card and in the window. */
export function registerFollowUps(provider: (run: ExchangeRun) => FollowUp[]): void {
  providers.push(provider);
}

export function listFollowUps(run: ExchangeRun): FollowUp[] {
  return providers.flatMap((provider) => provider(run));
}
