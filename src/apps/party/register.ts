import { registerPartials } from "../../templates";
import { registerContests } from "../contests";
import { registerHazards } from "../hazards";
import { registerTime } from "../time";

/** The actions that begin in a `PartyDialog`. */
export function registerPartyActions(): void {
  registerPartials({ "ktb-party": "party/party", "ktb-modes": "party/modes", "ktb-flight": "hazards/flight" });
  registerContests();
  registerHazards();
  registerTime();
}
