import { registerPartials } from "../foundry/templates";

export function registerSharedPartials(): void {
  registerPartials({
    "ktb-button": "api/button",
    "ktb-checkbox": "api/checkbox",
    "ktb-figure": "components/figure",
    "ktb-input": "api/input",
    "ktb-pool": "checks/pool",
    "ktb-radios": "api/radios",
    "ktb-select": "api/select",
  });
}
