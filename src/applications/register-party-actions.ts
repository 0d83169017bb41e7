import { registerPartials } from "../foundry/templates";
import { registerCheckRequests } from "./check-request";
import { registerHazards } from "./hazard";
import { registerRest } from "./rest";

/** The actions that begin in a `PartyDialog`. */
export function registerPartyActions(): void {
  registerPartials({ "ktb-party": "targeting/party", "ktb-modes": "targeting/modes" });
  registerCheckRequests();
  registerHazards();
  registerRest();
}
