/** One fighter in the tracker: their score, what they are doing, and their owner's controls. */
import { compact } from "es-toolkit";
import {
  createBlankOption,
  createCommandButton,
  world,
  type ButtonView,
  type CombatantRow,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import { validateInitiativeLuck } from "../rules/declarations";
import type { FightCommand } from "../rules/fight";
import {
  findSpell,
  getActionSpeed,
  hasCondition,
  isBound,
  isDown,
  isDropped,
  isMelee,
  listIntactItems,
} from "../rules/fighter";
import { SEGMENTS_IN_ROUND, getCurrentTick } from "../rules/initiative";
import { mustRoll, type FightPlace, type Member } from "../rules/members";
import { findMeleeWeapon, getFeetLeft, isOutOfReach, listFreeAttackTargets } from "../rules/movement";
import { getSetting } from "../rules/settings";
import { SPELL, WEAPON } from "../rules/shapes";

interface DeclarationView {
  items: SelectOption[];
  /** Empty for an action with no weapon or spell, which is typed instead. */
  targets: SelectOption[];
  text: string;
}

interface PlanControlsView {
  buttons: ButtonView[];
  charge: { feet: number } | null;
  toggles: ButtonView[];
}

export interface SegmentRow extends CombatantRow {
  state?: string;
  score?: { value: number; isDone: boolean; tooltip: string | null } | null;
  status?: string;
  feet?: { text: string; isOverspent: boolean } | null;
  hp?: string;
  /** While they have yet to settle their action. */
  declaration?: DeclarationView | null;
  controls?: PlanControlsView | null;
  /** When they may act. */
  turn?: { buttons: ButtonView[]; isOutOfReach: boolean } | null;
  freeAttacks?: ButtonView[];
  /** Later changes of mind, in a fold. */
  more?: { declaration: DeclarationView | null; controls: PlanControlsView } | null;
}

/** The segment in which their action culminates, which may lie past this round's last. 0 if there is none. */
export function getScore({ fight, member: { able, due } }: FightPlace): number {
  return able && due !== null ? Math.floor(due) - (getCurrentTick(fight) - fight.segment) : 0;
}

export function createInitiativeLuckButton(place: FightPlace): ButtonView | null {
  if (validateInitiativeLuck(place, 1, world)) return null;
  const { actor, id } = place.member;
  const options = { icon: "luck", cssClass: "ktb-chip ktb-bhak-luck", data: { key: `luck-${id}`, repeats: "" } };
  return createCommandButton<FightCommand>(
    t("KTB.bhakashal.luck.initiative"),
    { type: "luck", actor, points: 1 },
    options,
  );
}

function findPlannedItem({ weapon, fighter, plan }: Member): { id: string; name: string } | undefined {
  return weapon ?? findSpell(fighter, plan.item);
}

function describeInability({ fighter }: Member): string {
  if (isDown(fighter)) return t("KTB.bhakashal.down");
  if (hasCondition(fighter, "stunned")) return t("KTB.condition.stunned");
  return t(isBound(fighter) ? "KTB.bhakashal.bound" : "KTB.bhakashal.surprised");
}

/** A foe's weapon and target are kept from the players. */
function describePlan(member: Member, row: CombatantRow, target: string | undefined): string {
  const { plan, weapon } = member;
  if (plan.charge) return target ? t("KTB.bhakashal.charges", { name: target }) : t("KTB.bhakashal.charge");
  if (!row.owned && !row.friendly) return plan.held ? t("KTB.bhakashal.holding") : "";
  if (weapon && target) return t("KTB.bhakashal.at", { item: weapon.name, name: target });
  return findPlannedItem(member)?.name ?? plan.text;
}

function describeStatus(place: FightPlace, row: CombatantRow, target: string | undefined): string {
  const { fight, member } = place;
  const { plan } = member;
  const item = findPlannedItem(member);
  const carriedTo = getScore(place) - SEGMENTS_IN_ROUND;
  if (member.fighter.system.dead) return t("KTB.condition.dead");
  if (!member.able) return describeInability(member);
  if (member.acting) return t("KTB.bhakashal.acting");
  if (member.actedAt !== null) return t("KTB.bhakashal.acted");
  if (plan.lost) return t("KTB.bhakashal.lost");
  if (plan.passed) return plan.text && !item ? plan.text : t("KTB.bhakashal.passed");
  if (plan.item !== null && !item) return t("KTB.bhakashal.lostItem");
  if (fight.round === 0) return t("KTB.bhakashal.free");
  if (carriedTo > 0) return t("KTB.bhakashal.carried", { segment: carriedTo });
  if (mustRoll(member)) return t("KTB.bhakashal.unrolled");
  return describePlan(member, row, target);
}

function createToggle(
  { id, actor }: Member,
  type: "held" | "passed" | "running" | "woods" | "left",
  isOn: boolean,
): ButtonView {
  const tooltip = t(`KTB.bhakashal.toggleHint.${type}`);
  const options = { cssClass: "ktb-chip", pressed: isOn, tooltip, data: { key: `${type}-${id}` } };
  return createCommandButton<FightCommand>(t(`KTB.bhakashal.toggle.${type}`), { type, actor, on: !isOn }, options);
}

function createChargeButton({ id, actor, weapon, plan }: Member): ButtonView | null {
  if (!weapon || !isMelee(weapon)) return null;
  const isCharging = plan.charge !== null;
  const options = { cssClass: "ktb-chip", pressed: isCharging, data: { key: `charge-${id}` } };
  return createCommandButton<FightCommand>(
    t("KTB.bhakashal.charge"),
    { type: "declare", actor, charge: !isCharging },
    options,
  );
}

function prepareDeclaration(member: Member, others: readonly CombatantRow[]): DeclarationView {
  const { fighter, plan } = member;
  const hasItem = findPlannedItem(member) !== undefined;
  const items = listIntactItems(fighter, WEAPON, SPELL)
    .filter(({ id }) => !isDropped(fighter, id))
    .map(({ id, name }) => ({
      value: id,
      label: `${name} (+${getActionSpeed(fighter, id)})`,
      selected: id === plan.item,
    }));
  const targets = others.map(({ actor, name }) => ({
    value: actor ?? "",
    label: name,
    selected: actor === plan.target,
  }));
  if (!targets.some(({ selected }) => selected)) targets.unshift(createBlankOption(t("KTB.attack.choose")));
  return {
    items: [...items, { value: "", label: t("KTB.bhakashal.otherAction"), selected: !hasItem }],
    targets: hasItem ? targets : [],
    text: plan.text,
  };
}

function prepareOpeningControls(place: FightPlace): PlanControlsView {
  const { member } = place;
  const { charge, woods } = member.plan;
  const roll = {
    label: t("KTB.bhakashal.initiative"),
    action: "roll",
    icon: "dice",
    cssClass: "ktb-chip is-on",
    data: { key: `roll-${member.id}` },
  };
  return {
    buttons: compact([mustRoll(member) && roll, createInitiativeLuckButton(place), createChargeButton(member)]),
    charge,
    toggles: charge ? [createToggle(member, "woods", woods)] : [],
  };
}

function prepareLaterControls({ fight, member }: FightPlace): PlanControlsView {
  const { plan, done } = member;
  const toggles = plan.passed ? [createToggle(member, "passed", true)] : [];
  if (getSetting(world, "movement")) {
    toggles.push(
      createToggle(member, "running", plan.running),
      createToggle(member, "woods", plan.woods),
      createToggle(member, "left", plan.left === getCurrentTick(fight)),
    );
  }
  return { buttons: done ? [] : compact([createChargeButton(member)]), charge: done ? null : plan.charge, toggles };
}

function prepareTurn({ fight, member, members }: FightPlace): SegmentRow["turn"] {
  const { id, actor, weapon, plan } = member;
  const item = findPlannedItem(member);
  const isFar = isOutOfReach(member, members, world);
  const strike = item && {
    label: t(weapon ? "KTB.bhakashal.mode.attack" : "KTB.bhakashal.cast"),
    action: "strike",
    cssClass: isFar ? "ktb-chip" : "ktb-chip is-on",
    data: { key: `strike-${id}`, item: item.id },
  };
  const pass = createCommandButton<FightCommand>(
    t(item ? "KTB.bhakashal.pass" : "KTB.bhakashal.done"),
    { type: "passed", actor, on: true },
    { cssClass: item ? "ktb-chip" : "ktb-chip is-on", data: { key: `pass-${id}` } },
  );
  const hold = fight.round > 0 && createToggle(member, "held", plan.held);
  return { buttons: compact([strike, hold, pass]), isOutOfReach: isFar && fight.round > 0 };
}

function listFreeAttackButtons(place: FightPlace): ButtonView[] {
  const item = findMeleeWeapon(place.member)?.id ?? "";
  return listFreeAttackTargets(place, world)
    .filter(({ hidden }) => game.user.isGM || !hidden)
    .map(({ actor, token, name }) => ({
      label: t("KTB.bhakashal.opening", { name }),
      action: "strike",
      cssClass: "ktb-chip is-on ktb-bhak-opening",
      data: { item, actor, token: token ?? "" },
    }));
}

function prepareOwnerControls(place: FightPlace, others: readonly CombatantRow[]): Partial<SegmentRow> {
  const { fight, member } = place;
  const { able, done, ready, fighter } = member;
  const isDeclaring = able && !done && (mustRoll(member) || fight.segment === 0);
  const isUnderWay = able && fight.segment > 0;
  const feet = isUnderWay && getSetting(world, "movement") ? getFeetLeft(fight, member, world) : null;
  const declaration = done ? null : prepareDeclaration(member, others);
  return {
    feet: feet === null ? null : { text: t("KTB.bhakashal.feetLeft", { feet }), isOverspent: feet < 0 },
    hp: t("KTB.bhakashal.hpLeft", { hp: fighter.system.hp.value }),
    declaration: isDeclaring ? declaration : null,
    controls: isDeclaring && fight.round > 0 ? prepareOpeningControls(place) : null,
    turn: ready ? prepareTurn(place) : null,
    freeAttacks: listFreeAttackButtons(place),
    more: isUnderWay && !mustRoll(member) ? { declaration, controls: prepareLaterControls(place) } : null,
  };
}

function getRowClass({ ready, fighter }: Member): string {
  if (ready) return "is-active";
  return isDown(fighter) ? "is-out" : "";
}

/** `shown` is every row that this user may see. */
export function prepareRow(place: FightPlace, row: CombatantRow, shown: readonly CombatantRow[]): SegmentRow {
  const { plan, done } = place.member;
  const { face, luck, speed, charge } = plan;
  const score = getScore(place);
  const tooltip = face && !charge ? t("KTB.bhakashal.scoreHint", { face, luck, speed }) : null;
  const others = shown.filter(({ id }) => id !== row.id);
  return {
    ...row,
    state: getRowClass(place.member),
    score: score === 0 ? null : { value: score, isDone: done, tooltip },
    status: describeStatus(place, row, shown.find(({ actor }) => actor === plan.target)?.name),
    ...(row.owned && prepareOwnerControls(place, others)),
  };
}
