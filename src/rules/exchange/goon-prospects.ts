/** How near a fighter is to being beaten, as a goon judges it from the sheet. */
import { memoize, once } from "es-toolkit";
import {
  callsForMoraleCheck,
  countWounds,
  isPartDisabled,
  isSlain,
  woundBody,
  type Soak,
  type Wound,
} from "../body/body";
import { getCore } from "../body/plans";
import { cachePerObject } from "../cache";
import type { Character } from "../character/character";
import { isMook, isMookBeaten } from "../character/mook";
import { getSoak } from "../character/soak";
import type { CheckKind } from "../checks/modifiers";
import { calculateChance } from "../checks/odds";
import { buildPool, chooseBestRollConfig } from "../checks/pool";
import { canRollMorale } from "../morale/roll";
import type { Fighter } from "./state";

export interface Prospects {
  /** Dead, or a mook who has had enough: their Strikes are lost. */
  isOut: boolean;
  /** The chance that they fight on after this exchange. */
  staying: number;
  /** About how many more Wounds it takes to beat them. */
  getStamina(): number;
  /** Their next melee pool, on their feet. */
  getPool(): number;
  afterWound(wound: Wound): Prospects;
}

/** No plan is made for a longer fight than this, in Wounds. */
const MAX_STAMINA = 8;
/** The share of Strikes that are Criticals, and so can force a Morale Check at once. */
const HEAD_SHARE = 1 / 3;

const getChance = memoize(([size, demand]: [number, number]) => calculateChance(size, demand), {
  getCacheKey: String,
});

function countPool(character: Character, kind: CheckKind, weapon: string | null = null): number {
  return buildPool(character, kind, chooseBestRollConfig(character, kind, weapon)).size;
}

function isFinished(character: Character): boolean {
  return isSlain(character) || isMookBeaten(character, character.body);
}

/** The Dire Wounds to the core that finish a fighter or Disable it. */
function countCoreWounds(character: Character, soak: Soak): number {
  const wound: Wound = { part: getCore(character.plan), severity: "dire" };
  let hurt = woundBody(character, soak, [wound]);
  for (let count = 1; count < MAX_STAMINA; count++) {
    if (isPartDisabled(hurt, wound.part) || isFinished({ ...character, body: hurt.body })) return count;
    hurt = woundBody(hurt, hurt.soak, [wound]);
  }
  return MAX_STAMINA;
}

/** A look-ahead meets the same few Wounds again and again, so each answer is worked out once. */
function createProspects(start: Character, { shaken, weapon }: Fighter): Prospects {
  const conditions = { ...start.system.conditions, knockedDown: false, offBalance: false };
  const standing = { ...start, system: { ...start.system, conditions } };

  function assess(character: Character, soak: Soak): Prospects {
    const getNerve = (more: number): number =>
      canRollMorale(character) ? getChance([countPool(character, "morale"), countWounds(character.body) + more]) : 0;
    const isOut = isFinished(character);
    const owesCheck = !isMook(character) && (shaken || callsForMoraleCheck(start, character));
    const isBeaten = isOut || conditions.givenUp;
    return {
      isOut,
      staying: isBeaten ? 0 : owesCheck ? getNerve(0) : 1,
      getStamina: once(() => {
        const byCore = countCoreWounds(character, soak);
        return isMook(character) ? byCore : (1 - HEAD_SHARE) * byCore + HEAD_SHARE * (1 + 2 * getNerve(1));
      }),
      getPool: once(() => countPool(character, "melee", weapon ?? null)),
      afterWound: memoize(
        (wound: Wound) => {
          const after = woundBody(character, soak, [wound]);
          return assess({ ...character, body: after.body }, after.soak);
        },
        { getCacheKey: ({ part, severity }) => `${part} ${severity}` },
      ),
    };
  }
  return assess(standing, getSoak(start));
}

const getProspectsOf = cachePerObject((character: Character) =>
  memoize((fighter: Fighter) => createProspects(character, fighter), {
    getCacheKey: ({ shaken, weapon }) => `${shaken} ${weapon}`,
  }),
);

export function assessProspects(character: Character, fighter: Fighter): Prospects {
  return getProspectsOf(character)(fighter);
}
