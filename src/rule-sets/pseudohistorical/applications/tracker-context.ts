import { partition } from "es-toolkit";
import {
  getRun,
  isVisible,
  joinNames,
  prepareCombatantRows,
  world,
  type ButtonView,
  type CombatantRow,
} from "../../../api/toolkit/applications";
import { formatSigned, joinRating, t } from "../../../api/toolkit/data";
import { listRuns } from "../../../api/toolkit/rules";
import { listWeaponsInHand } from "../rules/arms";
import { boutWorkflow } from "../rules/bout";
import { findHolder, hasBleedingInjury, isSlowed, toPseudoFighter, type PseudoFighter } from "../rules/fighter";
import { actsLast, getRound, listAttackers } from "../rules/rounds";
import { BOUT } from "../rules/state";
import { prepareBoutCard, type BoutView } from "./card";

interface Chip {
  text: string;
  cssClass?: string;
}

interface RoundsRow extends CombatantRow {
  state?: string;
  /** What is in their hands, or that they are Down or dead. */
  summary?: string;
  hasAttacked?: boolean;
  attackButton?: ButtonView | null;
  chips?: Chip[];
}

interface TrackerBout extends Pick<BoutView, "title" | "subtitle" | "context"> {
  key: string;
  waitingFor: string | null;
}

export interface RoundsTrackerView {
  heading: string;
  rows: RoundsRow[];
  bouts: TrackerBout[];
  gmButtons: ButtonView[];
}

function listChips(fighter: PseudoFighter): Chip[] {
  const { injuries, opening } = fighter.system;
  const troubles = [
    actsLast(world, fighter.uuid) && t("KTB.pseudo.actsLast"),
    hasBleedingInjury(fighter) && t("KTB.condition.bleeding"),
    isSlowed(fighter) && t("KTB.pseudo.slowed"),
    findHolder(fighter, "grappledBy", world) && t("KTB.pseudo.grappled"),
    findHolder(fighter, "atMercyOf", world) && t("KTB.pseudo.atMercy"),
  ];
  const chips: Chip[] = troubles.flatMap((text) => (text ? { text, cssClass: "is-bad" } : []));
  if (injuries.length > 0) chips.unshift({ text: t("KTB.pseudo.injuryCount", { count: injuries.length }) });
  if (opening > 0)
    chips.push({ text: joinRating(t("KTB.pseudo.modifier.opening"), formatSigned(opening)), cssClass: "is-good" });
  return chips;
}

function prepareRow(row: CombatantRow, attackers: string[]): RoundsRow {
  const fighter = toPseudoFighter(world.actor(row.actor ?? ""));
  if (!fighter) return row;
  const { state } = fighter.system;
  const hasAttacked = attackers.includes(fighter.uuid);
  const chips = state === "dead" ? [] : listChips(fighter);
  if (state !== "standing")
    return { ...row, state: "is-out", summary: t(`KTB.pseudo.state.${state}`), hasAttacked, chips };
  const weapons = listWeaponsInHand(fighter).map(({ name }) => name);
  const attackButton = {
    label: t("KTB.pseudo.attack"),
    action: "attack",
    cssClass: hasAttacked || actsLast(world, fighter.uuid) ? "ktb-chip" : "ktb-chip is-on",
    data: { key: `attack-${row.id}` },
  };
  const summary = joinNames(weapons) || t("KTB.pseudo.option.fists");
  return { ...row, summary, hasAttacked, chips, attackButton: row.owned ? attackButton : null };
}

/** All that is still being played, or else the last bout, so that nobody need turn to the chat. */
function prepareBouts(combat: string): TrackerBout[] {
  const runs = listRuns(world, BOUT)
    .filter(({ state }) => state.terms.combat === combat)
    .flatMap(({ key }) => getRun(key, boutWorkflow) ?? [])
    .filter(isVisible);
  const open = runs.filter(({ state }) => state.tasks.length > 0);
  return (open.length > 0 ? open : runs.slice(-1)).flatMap((run) => {
    const { title, subtitle, context, waiting } = prepareBoutCard(run);
    const waitingFor = waiting.length > 0 ? t("KTB.pseudo.waiting", { names: joinNames(waiting) }) : null;
    if (!waitingFor && context.lines.length === 0) return [];
    return { key: run.key, title, subtitle, context: { ...context, callOff: null }, waitingFor };
  });
}

export function prepareRoundsTracker(combat: Combat.Implementation): RoundsTrackerView {
  const round = getRound(world, combat.uuid);
  const attackers = listAttackers(world, combat.uuid, round);
  const [last, others] = partition(prepareCombatantRows(combat), ({ actor }) => actsLast(world, actor));
  const gmButtons = [
    { label: t("KTB.pseudo.endCombat"), action: "endCombat" },
    {
      label: t(round > 0 ? "KTB.pseudo.nextRound" : "KTB.pseudo.firstRound"),
      action: "next",
      cssClass: "ktb-primary ktb-grow",
    },
  ];
  return {
    heading: round > 0 ? t("KTB.pseudo.mode.round", { round }) : t("KTB.pseudo.notBegun"),
    rows: [...others, ...last].map((row) => prepareRow(row, attackers)),
    bouts: prepareBouts(combat.uuid),
    gmButtons: game.user.isGM ? gmButtons : [],
  };
}
