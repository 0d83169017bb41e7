/** A fighter who is caught in a Blast chooses the Parts that take its Wounds. */
import { loadFormState, saveFormState, world, type WorkflowRun } from "../../referee";
import { listRemainingParts } from "../../rules/character/remaining-parts";
import { PARTS_CHOSEN, chooseSafestParts } from "../../rules/blast/parts";
import type { BlastTarget } from "../../rules/blast/state";
import type { blastWorkflow } from "../../rules/blast/workflow";
import type { Part } from "../../rules/body/parts";
import { toCharacter } from "../../rules/character/character";
import { t } from "../../foundry/text";
import { joinParts, redrawCards } from "../chat";
import { getFigureState, prepareFigureContext } from "../components/figure";
import { answersForActor, identify, ownsActor } from "../targeting";

export type BlastRun = WorkflowRun<typeof blastWorkflow>;

export interface PartChoiceView {
  index: number;
  heading: string;
  open: boolean;
  figure: ReturnType<typeof prepareFigureContext>;
  marked: string;
  /** The JSON of the command that takes the marked Parts. */
  command: string;
  incomplete: boolean;
}

export function isChoosing({ rolled, parts }: BlastTarget): boolean {
  return rolled !== null && parts === null;
}

/** The Parts that this user has marked for a target: to begin with, those that can best bear it. */
function listMarkedParts(run: BlastRun, index: number): Part[] {
  const { plan, targets } = run.state;
  const character = toCharacter(world.actor(targets[index]?.party.actor ?? ""));
  if (!plan || !character) return [];
  const saved = loadFormState(run, `parts${index}`);
  if (!Array.isArray(saved)) return chooseSafestParts(character, plan.charge.severity);
  return saved.flatMap((each) => listRemainingParts(character).find((part) => part === each) ?? []);
}

/** A fourth Part takes the place of the one that was marked first. */
export function togglePart(run: BlastRun, index: number, part: Part): void {
  const parts = listMarkedParts(run, index);
  const next = parts.includes(part) ? parts.filter((each) => each !== part) : [...parts, part].slice(-PARTS_CHOSEN);
  saveFormState(run, `parts${index}`, next);
  redrawCards();
}

/** Null unless this user has a choice to make for that target. */
export function preparePartChoice(run: BlastRun, target: BlastTarget, index: number): PartChoiceView | null {
  const { actor } = target.party;
  const character = toCharacter(world.actor(actor));
  if (!character || !isChoosing(target) || !ownsActor(actor)) return null;
  const parts = listMarkedParts(run, index);
  const { name } = identify(target.party);
  const pick = (part: Part): { selected?: boolean; mark?: string; why?: string } => {
    if (!listRemainingParts(character).includes(part)) return { why: t("KTB.rejection.attack.partCleaved") };
    return parts.includes(part) ? { selected: true, mark: "✕" } : { selected: false };
  };
  return {
    index,
    heading: t("KTB.blast.choose", { name }),
    // A GM can choose for a player too, but is not asked to.
    open: answersForActor(actor),
    figure: prepareFigureContext({ ...getFigureState(character), name }, { size: "compact", action: "markPart", pick }),
    marked: joinParts(parts),
    command: JSON.stringify({ type: "choose", target: index, parts }),
    incomplete: parts.length !== PARTS_CHOSEN,
  };
}
