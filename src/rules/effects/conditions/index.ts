import { check } from "./check";
import { foeIs } from "./foe-is";
import { foeMarked } from "./foe-marked";
import { holding } from "./holding";
import { inStance } from "./in-stance";
import { part } from "./part";
import { rank } from "./rank";
import { selfIs } from "./self-is";
import { selfMarked } from "./self-marked";
import { severity } from "./severity";
import { weaponKind } from "./weapon-kind";
import { wielding } from "./wielding";
import { wounds } from "./wounds";

/** In the order of the menus. */
export const CONDITIONS = {
  rank,
  wielding,
  weaponKind,
  check,
  part,
  severity,
  selfIs,
  foeIs,
  selfMarked,
  foeMarked,
  holding,
  inStance,
  wounds,
};
