import { sumBy } from "es-toolkit";
import type { Character } from "./character";

const MORTAL_FLAME = 3;

export interface Flame {
  /** What is free to burn or install. */
  value: number;
  max: number;
  burnt: number;
  installed: number;
}

export function getFlame({ system, technicks }: Character): Flame {
  const max = Math.max(0, MORTAL_FLAME + system.sidhi + system.flame.bonus);
  const installed = sumBy(technicks, (art) => (art.system.installed ? art.system.cost.install : 0));
  const { burnt } = system.flame;
  return { value: Math.max(0, max - burnt - installed), max, burnt, installed };
}
