import { advantage } from "./advantage";
import { breakHolds } from "./break-holds";
import { check } from "./check";
import { condition } from "./condition";
import { core } from "./core";
import { cultivation } from "./cultivation";
import { cure } from "./cure";
import { damage } from "./damage";
import { dice } from "./dice";
import { disarm } from "./disarm";
import { extraStrike } from "./extra-strike";
import { flame } from "./flame";
import { heal } from "./heal";
import { hold } from "./hold";
import { ignoreSoak } from "./ignore-soak";
import { immunity } from "./immunity";
import { knockback } from "./knockback";
import { mark } from "./mark";
import { meetShot } from "./meet-shot";
import { morale } from "./morale";
import { move } from "./move";
import { reach } from "./reach";
import { severity } from "./severity";
import { soak } from "./soak";
import { text } from "./text";
import { turnAside } from "./turn-aside";
import { unmark } from "./unmark";
import { upgradeStrike } from "./upgrade-strike";
import { wound } from "./wound";

/** In the order of the menus. */
export const RESULTS = {
  extraStrike,
  upgradeStrike,
  core,
  cultivation,
  severity,
  reach,
  soak,
  meetShot,
  dice,
  ignoreSoak,
  turnAside,
  immunity,
  wound,
  condition,
  cure,
  mark,
  unmark,
  move,
  knockback,
  hold,
  breakHolds,
  disarm,
  damage,
  heal,
  morale,
  flame,
  advantage,
  check,
  text,
};
