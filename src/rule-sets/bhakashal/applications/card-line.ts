/** One roll on an action's card, with the choices that it offers this user. */
import {
  createCommandButton,
  identify,
  ownsActor,
  world,
  type ButtonView,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { formatSigned, joinLabel, t } from "../../../api/toolkit/data";
import type { ActionCommand } from "../rules/action";
import { findStandardCritical } from "../rules/criticals";
import { getLineBonus, listDamageFaces } from "../rules/lines";
import { getChooser, listLuckOffers } from "../rules/luck-offers";
import { LUCK_USES, type Action, type LineOutcome, type RollLine } from "../rules/state";
import { listOtherFighters } from "./dialog-context";
import { describeNeed, isItemised, listModifiers, type ModifierView } from "./lines";

const CRITICAL_TIER = 3;

/** Such as "d20 14 +2 · 3+5+1 · Head". */
interface WorkingView {
  die: string;
  face: string;
  bonus: string;
  need: string | null;
  damage: { faces: number[]; plus: string; location: string | null } | null;
}

export interface LineView {
  index: number;
  cssClass: string;
  total: string;
  heading: string;
  /** Shown in place of the working: a fall's dice, or why a claw did not strike. */
  note: string | null;
  working: WorkingView | null;
  verdict: { text: string; damage: string | null } | null;
  modifiers: ModifierView[];
  luckSpent: { label: string; points: number }[];
  criticalPicker: { choices: { name: string; label: string; picked: boolean }[] } | null;
  critical: string | null;
  offers: { luck: ButtonView[]; biteTargets: SelectOption[] } | null;
}

export function getParticipantName({ participants }: Action, index: number | undefined): string {
  const participant = participants[index ?? -1];
  return participant ? identify(participant).name : "";
}

export function ownsParticipant({ participants }: Action, index: number): boolean {
  const participant = participants[index];
  return participant !== undefined && ownsActor(participant.actor);
}

function getCriticalLabel(name: string): string {
  return findStandardCritical(name)?.name === name ? t(`KTB.bhakashal.critical.${name}`) : name;
}

function describeLine(action: Action, line: RollLine, outcome: LineOutcome | null): string {
  const { subject = "" } = action;
  const item = line.item?.name ?? "";
  switch (line.kind) {
    case "attack": {
      const name = getParticipantName(action, line.target);
      return t(line.location ? "KTB.bhakashal.strayAt" : "KTB.bhakashal.at", { item, name });
    }
    case "corrode":
      return joinLabel(getParticipantName(action, line.roller), item);
    case "save":
      return t(`KTB.bhakashal.save.${subject}`);
    case "fall":
      return t("KTB.bhakashal.fallOf", { feet: subject });
    case "cast":
      return subject;
    case "reaction":
      return outcome ? t(`KTB.bhakashal.reaction.${outcome.tier}`) : "";
  }
}

function prepareWorking(line: RollLine, { tier }: LineOutcome): WorkingView {
  const { kind, dice, faces, location, plus } = line;
  const bonus = getLineBonus(line);
  const damage = {
    faces: listDamageFaces(line, tier),
    plus: plus ? formatSigned(plus) : "",
    location: location ? t(`KTB.bhakashal.location.${location}`) : null,
  };
  return {
    die: location ? t("KTB.bhakashal.inverted") : `d${dice[0]}`,
    face: String(faces?.[0]),
    bonus: bonus ? formatSigned(bonus) : "",
    need: describeNeed(line),
    damage: kind === "attack" && tier > 0 ? damage : null,
  };
}

function prepareResult(
  line: RollLine,
  outcome: LineOutcome | null,
): Pick<LineView, "total" | "note" | "working" | "verdict"> {
  const blank = { total: "–", note: null, working: null, verdict: null };
  if (outcome?.idle) return { ...blank, note: t("KTB.bhakashal.idle") };
  if (!outcome || !line.faces) return blank;
  const { kind } = line;
  const total = String(outcome.total);
  if (kind === "fall") return { ...blank, total, note: line.faces.join(" + ") };
  const working = prepareWorking(line, outcome);
  if (kind === "reaction") return { ...blank, total, working };
  const damage = outcome.damage ? t("KTB.bhakashal.damage", { points: outcome.damage }) : null;
  return { ...blank, total, working, verdict: { text: t(`KTB.bhakashal.tier.${kind}.${outcome.tier}`), damage } };
}

function listLuckButtons(action: Action, line: RollLine, index: number): ButtonView[] {
  return listLuckOffers(action, line, world).map(({ on, points, tier }) => {
    const label =
      on === "damage"
        ? t("KTB.bhakashal.luck.damage")
        : t("KTB.bhakashal.luck.tier", { points, tier: t(`KTB.bhakashal.tier.${line.kind as string}.${tier}`) });
    const options = { icon: "luck", cssClass: "ktb-chip ktb-bhak-luck", data: { key: `${on}${index}` } };
    return createCommandButton<ActionCommand>(label, { type: "luck", line: index, on, points }, options);
  });
}

/** A bite may be turned on someone else, where there is a choice. */
function listBiteTargets({ step, participants }: Action, line: RollLine): SelectOption[] {
  const [biter] = participants;
  const others = biter && line.use === "bite" && step === "rollers" ? listOtherFighters(biter) : [];
  if (others.length < 2) return [];
  return others.map(({ who, name }) => ({
    value: JSON.stringify(who),
    label: t("KTB.bhakashal.bites", { name }),
    selected: who.actor === participants[line.target ?? -1]?.actor,
  }));
}

export function prepareLine(action: Action, line: RollLine, index: number, outcome: LineOutcome | null): LineView {
  const chooser = getChooser(action, line);
  const chooses = action.asked.includes(chooser) && ownsParticipant(action, chooser);
  const isCritical = line.kind === "attack" && outcome?.tier === CRITICAL_TIER;
  const choices = (line.criticals ?? []).map(({ name }) => ({
    name,
    label: getCriticalLabel(name),
    picked: name === line.critical,
  }));
  const luck = chooses ? listLuckButtons(action, line, index) : [];
  const biteTargets = chooses ? listBiteTargets(action, line) : [];
  return {
    ...prepareResult(line, outcome),
    index,
    cssClass: line.faces && outcome ? `is-${line.kind} is-tier${outcome.tier}` : `is-${line.kind}`,
    heading: describeLine(action, line, outcome),
    modifiers: isItemised(action.lines, index) ? listModifiers(line) : [],
    luckSpent: LUCK_USES.filter((use) => line.luck[use] > 0).map((use) => ({
      label: t(`KTB.bhakashal.spent.${use}`),
      points: line.luck[use],
    })),
    criticalPicker: isCritical && chooses && action.step === "rollers" ? { choices } : null,
    critical: isCritical && line.critical ? getCriticalLabel(line.critical) : null,
    offers: luck.length + biteTargets.length > 0 ? { luck, biteTargets } : null,
  };
}
