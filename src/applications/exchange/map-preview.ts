/** Which Option a control or a line of the window stands for, so that it can be drawn on the map. */
import { PLANS, getCore } from "../../rules/body/plans";
import type { Option } from "../../rules/exchange/option";
import { projectOption } from "../../rules/exchange/preview-rank";
import { createProjection } from "../../rules/exchange/projected-fighter";
import { sketchOption, type OptionSketch } from "../../rules/exchange/sketch-option";
import { getStrikeRank, isLiveDeclaration } from "../../rules/exchange/state";
import type { Rank } from "../../rules/strikes/strikes";
import { getSelectedPartAction, listPartActions } from "./part-actions";
import type { UserContext } from "./user-context";

const PREVIEWED = "[data-option], [data-action=part], [data-aim], [data-selected], [data-declared]";

interface Previewed {
  seat: number;
  option: Option;
  rank: Rank;
  /** The same fighter's Options that come before it, which may have moved them. */
  earlier: Option[];
}

/** The Option that a click on this control would buy. */
function findOfferedOption(view: UserContext, { option, aim, part }: DOMStringMap): Option | undefined {
  if (option) return JSON.parse(option) as Option;
  const action = aim ? listPartActions(view).find(({ id }) => id === aim) : getSelectedPartAction(view);
  if (!action) return undefined;
  const plan = view.characters[action.option.target]?.plan ?? PLANS.humanoid;
  return { ...action.option, part: part ?? getCore(plan) };
}

function findDeclared({ openRank }: UserContext, index: number): Previewed | null {
  const live = openRank?.declarations.filter(isLiveDeclaration) ?? [];
  const declaration = live.find((each) => each.index === index);
  if (!declaration?.option) return null;
  const earlier = live.flatMap((each) => (each.by === declaration.by && each.index < index && each.option) || []);
  return { seat: declaration.by, option: declaration.option, rank: getStrikeRank(declaration), earlier };
}

function findSelected({ selection }: UserContext, index: number): Previewed | null {
  const lines = selection?.lines ?? [];
  const line = lines[index];
  if (!line?.option) return null;
  const earlier = lines.slice(0, index).flatMap(({ option }) => option ?? []);
  return { seat: line.by, option: line.option, rank: line.spent, earlier };
}

export function findOptionSketch(view: UserContext, element: Element): OptionSketch | null {
  const data = element.closest<HTMLElement>(PREVIEWED)?.dataset;
  if (!data) return null;
  const knowledge = { knowsWalls: view.session.gm };
  if (data.selected === undefined && data.declared === undefined) {
    const { nextStrike } = view;
    const option = findOfferedOption(view, data);
    return nextStrike && option ? sketchOption(nextStrike.projected, option, nextStrike.rank, knowledge) : null;
  }
  const found = data.selected ? findSelected(view, Number(data.selected)) : findDeclared(view, Number(data.declared));
  const start = found && createProjection(view, found.seat);
  if (!found || !start) return null;
  const projected = found.earlier.reduce((before, option) => projectOption(before, option, true), start);
  return sketchOption(projected, found.option, found.rank, knowledge);
}
