import { registerPartials } from "../foundry/templates";
import { registerHelpers } from "./template-helpers";

export function registerSharedPartials(): void {
  registerHelpers();
  registerPartials({
    "ktb-button": "api/button",
    "ktb-choices": "api/choices",
    "ktb-figure": "components/figure",
    "ktb-options": "api/options",
    "ktb-pool": "checks/pool",
  });
}
