import { action } from "./action";
import { afterRoll } from "./after-roll";
import { always } from "./always";
import { beforeRoll } from "./before-roll";
import { counter } from "./counter";
import { countered } from "./countered";
import { cutEnd } from "./cut-end";
import { exchangeEnd } from "./exchange-end";
import { installed } from "./installed";
import { option } from "./option";
import { shotAt } from "./shot-at";
import { wounded } from "./wounded";
import { wounding } from "./wounding";

/** In the order of the menus. */
export const TRIGGERS = {
  always,
  installed,
  action,
  beforeRoll,
  afterRoll,
  option,
  counter,
  countered,
  wounding,
  wounded,
  shotAt,
  exchangeEnd,
  cutEnd,
};
