/** A draft as it would play: beside each step, and on the GM's card. */
import { compact } from "es-toolkit";
import { joinRating, joinWithCommas, t } from "../../foundry/text";
import { getMaxMorale, getMovement, type Character } from "../../rules/character/character";
import { getFlame } from "../../rules/character/flame";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import { canShoot } from "../../rules/character/weapons";
import type { CheckKind } from "../../rules/checks/modifiers";
import { buildPool, chooseBestRollConfig } from "../../rules/checks/pool";
import { buildWanderer, previewWanderer } from "../../rules/creation/build";
import type { Draft, Terms } from "../../rules/creation/draft";

interface Fact {
  label: string;
  value: string | number;
}

export interface SummaryView {
  name: string;
  img: string;
  concept: string;
  pools: Fact[];
  lists: Fact[];
  /** Leaves out the numbers, once there is a sheet that has them. */
  isFolded?: boolean;
}

function listPools(character: Character): Fact[] {
  const describePool = (label: string, kind: CheckKind, weapon: string | null = null): Fact => {
    const { size } = buildPool(character, kind, chooseBestRollConfig(character, kind, weapon));
    return { label, value: t("KTB.creation.dice", { dice: size }) };
  };
  const weapons = character.weapons.filter(({ system }) => system.blast.shape === "none").slice(0, 3);
  return [
    ...weapons.map((weapon) => describePool(weapon.name, canShoot(weapon) ? "shoot" : "melee", weapon.id)),
    describePool(t("KTB.common.emptyHand"), "melee"),
    describePool(t("KTB.check.dodge"), "dodge"),
    describePool(t("KTB.check.morale"), "morale"),
    { label: t("KTB.sheet.morale"), value: getMaxMorale(character) },
    { label: t("KTB.creation.flame"), value: getFlame(character).max },
    { label: t("KTB.sheet.movement"), value: t("KTB.creation.speed", { speed: getMovement(character).max }) },
  ];
}

export function prepareSummary(draft: Draft, terms: Terms): SummaryView {
  const character = previewWanderer(buildWanderer(draft, terms));
  const { system, sects, technicks, weapons, armor, gear } = character;
  const trained = CULTIVATIONS.filter((id) => system.cultivations[id] > 0);
  const lists = {
    cores: CORES.map((id) => joinRating(t(`KTB.core.${id}`), system.cores[id])),
    cultivations: trained.map((id) => joinRating(t(`KTB.cultivation.${id}`), system.cultivations[id])),
    sect: [...sects.map((sect) => joinRating(sect.name, sect.system.rating)), ...technicks.map(({ name }) => name)],
    kit: [...[...weapons, ...armor, ...gear].map(({ name }) => name), t("KTB.creation.coins", { coins: system.purse })],
  };
  return {
    name: draft.name || t("KTB.creation.nameless"),
    img: draft.img,
    concept: draft.concept,
    pools: listPools(character),
    lists: compact(
      (["cores", "cultivations", "sect", "kit"] as const).map(
        (step) =>
          lists[step].length > 0 && { label: t(`KTB.creation.step.${step}`), value: joinWithCommas(lists[step]) },
      ),
    ),
  };
}
