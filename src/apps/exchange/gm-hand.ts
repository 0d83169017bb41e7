/** Everything that the GM can overrule. It stays folded away until asked for. */
import { PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import { moraleDemand } from "../../rules/character/morale";
import { CONTROLS } from "../../rules/character/stored";
import { RANKS } from "../../rules/checks/strikes";
import { decideGm } from "../../rules/exchange/decide-gm";
import { forecast } from "../../rules/exchange/forecast";
import type { GmIntent } from "../../rules/exchange/intents";
import { ADVANTAGE_DICE } from "../../rules/exchange/option";
import { isFighting, isPresent, owedMorale, type Fighter, type Play } from "../../rules/exchange/state";
import { modeOf } from "../../rules/exchange/table";
import { isRefusal } from "../../rules/procedure/procedure";
import { t } from "../../text";
import { optionsOf } from "../shared/options";
import { sending, type Command } from "./bars";
import { flurryLines } from "./flurry";
import { GROUNDS } from "./ground";
import { lineText } from "./lines";
import type { Viewpoint } from "./viewpoint";

/** Buttons for those of these intents that the rules would take now. */
function allowed({ table }: Viewpoint, intents: GmIntent[]): Command[] {
  return intents
    .filter((intent) => !isRefusal(decideGm(table, intent)))
    .map((intent) => sending(`KTB.exchange.gm.${intent.type}`, intent));
}

function fighterRow(view: Viewpoint, each: Fighter): object {
  const { table, exchange, cast } = view;
  const { seat: fighter } = each;
  const { name } = cast(fighter);
  const character = table.characters[fighter];
  const owed = owedMorale(exchange, fighter);
  const demand = character && !owed ? moraleDemand(character) : null;
  const fighting = isFighting(exchange) && !each.out;
  const step = (rank: (typeof RANKS)[number], by: 1 | -1): object => {
    const intent: GmIntent = { type: "adjust", fighter, rank, by };
    const label = t(by > 0 ? "KTB.exchange.gm.addStrike" : "KTB.exchange.gm.removeStrike", {
      name,
      rank: t(`KTB.rank.${rank}`),
    });
    return { label, intent: JSON.stringify(intent), disabled: isRefusal(decideGm(table, intent)) };
  };
  return {
    seat: fighter,
    name,
    strikes:
      fighting && RANKS.map((rank) => ({ rank, count: each.strikes[rank], less: step(rank, -1), more: step(rank, 1) })),
    controls: character?.goon && optionsOf(CONTROLS, character.goon.control, "KTB.exchange.control."),
    allow: fighting && { on: each.allowed, intent: JSON.stringify({ type: "allow", fighter, on: !each.allowed }) },
    owed,
    commands: [
      ...(each.absent && !each.out ? [sending("KTB.exchange.gm.return", { type: "return", seat: fighter })] : []),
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
    const wound = outlook.verdict?.wound;
    const waive: GmIntent = { type: "rule", index, ruling: { waived: !ruling.waived } };
    return {
      ...line,
      what: lineText(line),
      parts: wound && optionsOf(PARTS, wound.part, "KTB.part."),
      severities: wound && optionsOf(SEVERITIES, wound.severity, "KTB.severity."),
      worth: line.advantage && String(ruling.dice ?? ADVANTAGE_DICE),
      waive: (ruling.waived || outlook.verdict?.tooFar) && { on: !!ruling.waived, intent: JSON.stringify(waive) },
      strikeOut: JSON.stringify({ type: "strikeOut", index }),
    };
  });
}

export function handContext(view: Viewpoint): object | null {
  const { exchange, sight, draft, play } = view;
  if (!sight.gm || !draft.hand) return null;
  const { ground } = exchange;
  const fighting = isFighting(exchange);
  const undo = (scope: "last" | "all", label: string): Command[] =>
    sight.undo?.[scope] ? [{ label: t(label), action: scope === "last" ? "undoLast" : "undoAll" }] : [];
  return {
    commands: [
      ...(fighting && sight.addFighter ? [{ label: t("KTB.exchange.gm.addFighter"), action: "addFighter" }] : []),
      ...allowed(view, [{ type: exchange.paused ? "resume" : "pause" }, { type: "end" }, { type: "cancel" }]),
      ...undo("last", "KTB.cards.undoLast"),
      ...undo("all", "KTB.cards.undoAll"),
    ],
    ground: fighting && {
      options: optionsOf(GROUNDS, ground.by, "KTB.exchange.ground."),
      set: ground.by === "table",
      gap: "gap" in ground && ground.gap,
    },
    fighters: exchange.fighters.filter(isPresent).map((fighter) => fighterRow(view, fighter)),
    options: play?.revealed ? optionRows(view, play) : [],
  };
}
