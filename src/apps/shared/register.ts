import { registerPartials } from "../../templates";
import { registerHelpers } from "./helpers";

export function registerSharedPartials(): void {
  registerHelpers();
  registerPartials({
    "ktb-choices": "shared/choices",
    "ktb-figure": "figure/figure",
    "ktb-options": "shared/options",
    "ktb-pool": "roll/pool",
  });
}
