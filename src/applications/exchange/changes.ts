/** What the window's fields do. */
import type { Ruling } from "../../rules/exchange/events";
import { LIMITS } from "../../rules/limits";
import type { DistanceSource } from "../../rules/space/distance-source";
import { readPool } from "../checks/pool-editor";
import type { ExchangeClick } from "./clicks";
import { createDistanceSource, readGap, readTypedNumber } from "./distance";
import { findStuntTarget, readStuntResult } from "./stunts";

type Change = ExchangeClick & { name: string; value: string };

function sendRuling({ view, data }: Change, ruling: Ruling): unknown {
  return view.session.send({ type: "rule", index: Number(data.index), ruling });
}

/** By `data-typed`. These keep each keystroke in the form state, and draw nothing. */
export const TYPING: Record<string, (change: Change) => void> = {
  field({ view, name, value }) {
    view.formState.fields[name] = value;
  },
  narration({ view: { me, formState }, data, value }) {
    const option = me && formState.selections[me.seat]?.[Number(data.index)];
    if (option && option.type !== "other") option.narration = value || undefined;
  },
};

/** By `data-change`. */
export const CHANGES: Record<string, (change: Change) => unknown> = {
  pool({ view: { roll, formState }, root }) {
    if (roll) formState.pools[roll.id] = readPool(root, roll);
  },
  actFor({ view: { formState }, value }) {
    formState.seat = value === "" ? null : Number(value);
    formState.composing = null;
  },
  control({ view, data, value }) {
    const fighter = view.exchange.fighters[Number(data.seat)];
    return fighter && view.session.edit(fighter, { "system.control": value });
  },
  ground: ({ view, value }) =>
    view.session.send({ type: "setGround", ground: createDistanceSource(value as DistanceSource["by"]) }),
  gap({ view, value }) {
    const gap = readGap(value);
    return gap !== null && view.session.send({ type: "setGround", ground: createDistanceSource("table", gap) });
  },
  demand({ view, data, value }) {
    const demand = readTypedNumber(value, "KTB.common.demand", 0, 99);
    return demand !== null && view.session.send({ type: "callMorale", fighter: Number(data.seat), demand });
  },
  /** The menu is named after what it rules on. */
  ruling: (change) => sendRuling(change, { [change.name]: change.value }),
  stunt(change) {
    const { view, data, value } = change;
    const declaration = view.openRank?.declarations[Number(data.index)];
    const target = findStuntTarget(view, declaration);
    const proposed = declaration?.option?.type === "other" ? declaration.option.result : undefined;
    const stuntPart = declaration?.ruling.part ?? (proposed?.type === "wound" ? proposed.part : undefined);
    return target && sendRuling(change, { result: readStuntResult(target, { result: value, stuntPart }) ?? null });
  },
  dice(change) {
    const dice = readTypedNumber(change.value, "KTB.exchange.gm.dice", -LIMITS.dice, LIMITS.dice);
    return dice !== null && sendRuling(change, { dice });
  },
};
