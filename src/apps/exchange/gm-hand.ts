/** Everything that the GM can overrule. It stays folded away until asked for. */
import { PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import { moraleDemand } from "../../rules/character/morale";
import { CONTROLS } from "../../rules/character/stored";
import { RANKS, type Rank } from "../../rules/checks/strikes";
import { decideGm } from "../../rules/exchange/decide-gm";
import { forecast } from "../../rules/exchange/forecast";
import type { GmIntent } from "../../rules/exchange/intents";
import { ADVANTAGE_DICE } from "../../rules/exchange/option";
import { isFighting, isPresent, owedMorale, type Fighter, type Play } from "../../rules/exchange/state";
import { modeOf } from "../../rules/exchange/table";
import { isRefusal } from "../../rules/procedure/procedure";
import { optionsOf } from "../shared/options";
import { sending, type Command } from "./bars";
import { flurryLines } from "./flurry";
import { GROUNDS } from "./ground";
import { lineText } from "./lines";
import type { Viewpoint } from "./viewpoint";

/** Buttons for those of these intents that the rules would take now. */
function allowed({ table }: Viewpoint, intents: GmIntent[]): Command[] {
  return intents.filter((intent) => !isRefusal(decideGm(table, intent))).map((intent) => sending(intent));
}

function fighterRow(view: Viewpoint, each: Fighter): object {
  const { table, exchange, cast } = view;
  const { seat: fighter } = each;
  const character = table.characters[fighter];
  const owed = owedMorale(exchange, fighter);
  const demand = character && !owed ? moraleDemand(character) : null;
  const fighting = isFighting(exchange) && !each.out;
  const adjusts = (rank: Rank, by: 1 | -1): boolean =>
    allowed(view, [{ type: "adjust", fighter, rank, by }]).length > 0;
  return {
    ...each,
    name: cast(fighter).name,
    steppers:
      fighting &&
      RANKS.map((rank) => ({ rank, count: each.strikes[rank], less: adjusts(rank, -1), more: adjusts(rank, 1) })),
    controls: character?.goon && optionsOf(CONTROLS, character.goon.control, "KTB.exchange.control."),
    owed,
    commands: [
      ...(each.absent && !each.out ? [{ ...sending({ type: "return", seat: fighter }), id: "waitFor" }] : []),
      ...allowed(view, [
        ...(demand === null ? [] : [{ type: "callMorale" as const, fighter, demand }]),
        { type: "waiveMorale", fighter },
        ...((fighting || owed) && modeOf(table, each) === "manual" ? [{ type: "goOnWithout" as const, fighter }] : []),
        { type: "remove", fighter },
      ]),
    ],
  };
}

function optionRows(view: Viewpoint, play: Play): object[] {
  const { outlooks } = forecast(view.table);
  return flurryLines(view, play).flatMap((line) => {
    const { index } = line;
    const outlook = outlooks[index];
    if (!outlook || outlook.is === "struckOut") return [];
    const { ruling } = outlook.declaration;
    const wound = outlook.is !== "countered" && outlook.verdict?.wound;
    return {
      ...line,
      what: lineText(line),
      parts: wound && optionsOf(PARTS, wound.part, "KTB.part."),
      severities: wound && optionsOf(SEVERITIES, wound.severity, "KTB.severity."),
      worth: line.advantage && String(ruling.dice ?? ADVANTAGE_DICE),
      waivable: ruling.waived || outlook.verdict?.tooFar,
      waived: !!ruling.waived,
    };
  });
}

export function handContext(view: Viewpoint): object | null {
  const { exchange, sight, draft, play } = view;
  if (!sight.gm || !draft.hand) return null;
  const { ground } = exchange;
  const fighting = isFighting(exchange);
  return {
    adds: fighting && !!sight.addFighter,
    commands: allowed(view, [{ type: exchange.paused ? "resume" : "pause" }, { type: "end" }, { type: "cancel" }]),
    undoLast: !!sight.undo?.last,
    undoAll: !!sight.undo?.all,
    ground: fighting && {
      options: optionsOf(GROUNDS, ground.by, "KTB.exchange.ground."),
      ...ground,
    },
    fighters: exchange.fighters.filter(isPresent).map((fighter) => fighterRow(view, fighter)),
    options: play?.revealed ? optionRows(view, play) : [],
  };
}
