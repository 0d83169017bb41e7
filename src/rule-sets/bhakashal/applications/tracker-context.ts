/** What the tracker and the encounter's card show of a fight. */
import { range, sortBy } from "es-toolkit";
import {
  buildSelectOptions,
  canUndo,
  createCommandButton,
  prepareCombatantRows,
  world,
  type ButtonView,
  type CombatantRow,
  type SelectOption,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import type { FightCommand, fightWorkflow } from "../rules/fight";
import { SEGMENTS_IN_ROUND } from "../rules/initiative";
import { countFallenForMorale, listMembers, mustRoll, type FightPlace, type Member } from "../rules/members";
import { listAwaitedMembers } from "../rules/segments";
import { getSetting } from "../rules/settings";
import type { Fight } from "../rules/state";
import { createInitiativeLuckButton, getScore, prepareRow, type SegmentRow } from "./tracker-row";

export type FightRun = WorkflowRun<typeof fightWorkflow>;

interface HeaderView {
  round: string;
  segment: string;
  /** The ten segments, each with a dot for every fighter who acts in it. */
  track: { number: number; cssClass: string; dots: { friendly: boolean }[] }[];
  encounter: string | null;
}

interface FooterView {
  morale: { text: string; buttons: ButtonView[] } | null;
  /** Each side's chance of being surprised, before the fight begins. */
  odds: { label: string; options: SelectOption[] }[];
  buttons: ButtonView[];
  quietButtons: ButtonView[];
}

export interface SegmentsTrackerView {
  header: HeaderView | null;
  rows: SegmentRow[];
  /** Only for a GM. */
  footer: FooterView | null;
}

export interface FightCardView {
  encounter: string;
  ending: string | null;
  round: string | null;
  scores: { score: number; name: string; luck: ButtonView | null }[];
}

interface ShownMember {
  place: FightPlace;
  row: CombatantRow;
}

/** The combatants that this user may see. They keep their places while actions are declared, and then go by score. */
function listShownMembers(fight: Fight, members: Member[], combat: Combat.Implementation): ShownMember[] {
  const shown = prepareCombatantRows(combat).flatMap((row) => {
    const member = members.find(({ id }) => id === row.id);
    return member ? [{ place: { fight, member, members }, row }] : [];
  });
  if (fight.segment === 0) return shown;
  return sortBy(shown, [
    ({ place }) => Number(!place.member.able),
    ({ place: { member } }) => (member.able ? (member.due ?? Infinity) : 0),
  ]);
}

function describeRound({ round }: Fight): string {
  return round > 0 ? t("KTB.bhakashal.round", { round }) : t("KTB.bhakashal.surpriseRound");
}

function describeEncounter({ surprise, feet }: Fight): string {
  const rolls = surprise.flatMap(({ odds, face, surprised }, side) =>
    face === null ? [] : t(`KTB.bhakashal.surprise.${side}.${surprised}`, { face, odds }),
  );
  return [...rolls, t("KTB.bhakashal.apart", { feet })].join(" ");
}

function getSegmentClass(number: number, current: number): string {
  if (number === current) return "is-now";
  return number < current ? "is-past" : "";
}

function prepareHeader(fight: Fight, shown: readonly ShownMember[]): HeaderView {
  const { round, segment, surprise } = fight;
  const hadSurpriseRound = surprise[0]?.surprised !== surprise[1]?.surprised;
  const isOpening = round === 0 || (round === 1 && segment === 0 && !hadSurpriseRound);
  const beforeSegments = round > 0 ? t("KTB.bhakashal.declare") : "";
  const track = range(1, SEGMENTS_IN_ROUND + 1).map((number) => ({
    number,
    cssClass: getSegmentClass(number, segment),
    dots: shown.filter(({ place }) => getScore(place) === number).map(({ row }) => ({ friendly: row.friendly })),
  }));
  return {
    round: describeRound(fight),
    segment: segment > 0 ? t("KTB.bhakashal.segment", { segment }) : beforeSegments,
    track: round > 0 ? track : [],
    encounter: isOpening ? describeEncounter(fight) : null,
  };
}

function listStepButtons(fight: Fight, members: Member[]): ButtonView[] {
  if (members.some((member) => mustRoll(member) && !member.friendly)) {
    return [{ label: t("KTB.bhakashal.rollFoes"), action: "roll", icon: "dice", cssClass: "ktb-primary ktb-grow" }];
  }
  const cssClass = listAwaitedMembers(fight, members, world).length > 0 ? "ktb-grow" : "ktb-primary ktb-grow";
  const createNextButton = (label: string): ButtonView =>
    createCommandButton<FightCommand>(label, { type: "next" }, { cssClass, data: { key: "next" } });
  if (fight.round === 0 || fight.segment === SEGMENTS_IN_ROUND) return [createNextButton(t("KTB.bhakashal.nextRound"))];
  // With no movement to play, every step skips the empty segments.
  if (!getSetting(world, "movement")) return [createNextButton(t("KTB.bhakashal.skip"))];
  const skipOptions = { tooltip: t("KTB.bhakashal.skipHint"), data: { key: "skip" } };
  return [
    createNextButton(t("KTB.bhakashal.nextSegment")),
    createCommandButton<FightCommand>(t("KTB.bhakashal.skip"), { type: "skip" }, skipOptions),
  ];
}

function prepareFightFooter(run: FightRun, members: Member[]): FooterView {
  const fallen = countFallenForMorale(run.state, members);
  const moraleButtons = [
    createCommandButton<FightCommand>(t("KTB.bhakashal.theyStand"), { type: "stand" }, { cssClass: "ktb-chip" }),
    createCommandButton<FightCommand>(t("KTB.bhakashal.theyFlee"), { type: "flee" }, { cssClass: "ktb-chip" }),
  ];
  const quietButtons: ButtonView[] = [
    { label: t("KTB.bhakashal.endCombat"), action: "endCombat" },
    createCommandButton<FightCommand>(
      t("KTB.bhakashal.lull"),
      { type: "end" },
      { tooltip: t("KTB.bhakashal.lullHint") },
    ),
  ];
  if (canUndo(run, "last")) {
    quietButtons.push({ label: t("KTB.bhakashal.back"), action: "undo", tooltip: t("KTB.bhakashal.backHint") });
  }
  return {
    morale: fallen > 0 ? { text: t("KTB.bhakashal.morale", { count: fallen }), buttons: moraleButtons } : null,
    odds: [],
    buttons: listStepButtons(run.state, members),
    quietButtons: quietButtons.map((button) => ({ ...button, cssClass: "ktb-quiet" })),
  };
}

function prepareSetupFooter(chosenOdds: readonly number[]): FooterView {
  return {
    morale: null,
    odds: chosenOdds.map((chosen, side) => ({
      label: t(`KTB.bhakashal.odds.${side}`),
      options: buildSelectOptions(range(7), chosen, (odds) => t("KTB.bhakashal.inSix", { odds })),
    })),
    buttons: [
      { label: t("KTB.bhakashal.endCombat"), action: "endCombat" },
      { label: t("KTB.bhakashal.begin"), action: "begin", cssClass: "ktb-primary ktb-grow" },
    ],
    quietButtons: [],
  };
}

export function prepareTrackerContext(
  combat: Combat.Implementation,
  run: FightRun | null | undefined,
  odds: readonly number[],
): SegmentsTrackerView {
  const { isGM } = game.user;
  if (!run) return { header: null, rows: prepareCombatantRows(combat), footer: isGM ? prepareSetupFooter(odds) : null };
  const members = listMembers(run.state, world);
  const shown = listShownMembers(run.state, members, combat);
  const rows = shown.map(({ row }) => row);
  return {
    header: prepareHeader(run.state, shown),
    rows: shown.map(({ place, row }) => prepareRow(place, row, rows)),
    footer: isGM ? prepareFightFooter(run, members) : null,
  };
}

/** `combat` is null once it has been deleted. */
export function prepareFightContext(fight: Fight, combat: Combat.Implementation | null): FightCardView {
  const { over, round } = fight;
  const shown = combat && !over && round > 0 ? listShownMembers(fight, listMembers(fight, world), combat) : [];
  const scores = shown.map(({ place, row }) => ({
    score: getScore(place),
    name: row.name,
    luck: row.owned ? createInitiativeLuckButton(place) : null,
  }));
  return {
    encounter: describeEncounter(fight),
    ending: over ? t("KTB.bhakashal.over", { round }) : null,
    round: over ? null : describeRound(fight),
    scores: scores.filter(({ score }) => score !== 0),
  };
}
