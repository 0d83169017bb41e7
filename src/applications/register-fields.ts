import { registerPartials } from "../foundry/templates";

/** The partials for the view models of `api/fields.ts`. */
export function registerFieldPartials(): void {
  registerPartials({
    "ktb-checkbox": "api/checkbox",
    "ktb-input": "api/input",
    "ktb-radios": "api/radios",
    "ktb-select": "api/select",
  });
}
