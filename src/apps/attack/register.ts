import { registerPartials } from "../../templates";
import { registerBlasts } from "../blasts";
import { registerBlows } from "../blows";
import { registerShooting } from "../shooting";

/** Every attack that is no exchange: shots, Surprise Attacks, unopposed violence and Blasts. */
export function registerAttacks(): void {
  registerPartials({
    "ktb-aftermath": "aftermath/aftermath",
    "ktb-rolled": "aftermath/rolled",
    "ktb-intents": "aftermath/intents",
    "ktb-picker": "aftermath/picker",
    "ktb-leave": "attack/leave",
    "ktb-attack-footer": "attack/footer",
    "ktb-attack-target": "attack/target",
  });
  registerShooting();
  registerBlows();
  registerBlasts();
}
