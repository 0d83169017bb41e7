import { registerPartials } from "../../templates";

export function registerSharedPartials(): void {
  registerPartials({
    "ktb-figure": "figure/figure",
    "ktb-options": "shared/options",
    "ktb-pool": "roll/pool",
  });
}
