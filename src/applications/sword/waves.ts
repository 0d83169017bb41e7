/** The tracker's list of the waves in reserve, and its controls. */
import { holdInReserve, storeWave } from "../../documents/reserves";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { world } from "../../referee";
import { readNumber } from "../../rules/character/read-number";
import { LIMITS } from "../../rules/limits";
import type { SwordCommand } from "../../rules/sword/commands";
import { listReserves } from "../../rules/sword/waves";
import { SWORD_LIMITS, type Sword } from "../../rules/sword-state/state";
import type { Wave } from "../../rules/sword-state/wave";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { findToken, joinNames } from "../chat";
import { redrawTrackers, type TrackerEvent } from "../sidebar";

export interface ReserveView extends Wave {
  names: string;
  img: string;
  count: number;
  arrive: ButtonView;
}

export function prepareReserves(combat: Combat.Implementation, sword: Sword | null): ReserveView[] {
  return listReserves(world, { combat: combat.uuid }).map(({ members, ...wave }) => {
    const names = joinNames(members.map(({ name }) => name));
    const options = {
      cssClass: "ktb-chip",
      disabled: sword?.stage !== "open",
      ariaLabel: t("KTB.sword.wave.arriveLabel", { names }),
    };
    return {
      ...wave,
      names,
      img: combat.combatants.get(members[0]?.id ?? "")?.img ?? CONST.DEFAULT_TOKEN,
      count: members.length,
      arrive: createCommandButton<SwordCommand>(t("KTB.sword.wave.arrive"), { type: "call", wave: wave.id }, options),
    };
  });
}

export async function holdSelectedTokens({ combat }: TrackerEvent): Promise<void> {
  const tokens = (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ document }) => document);
  const fighters = tokens.filter(({ actor }) => actor);
  if (fighters.length === 0) return warn(reject("sword.noneSelected"));
  await holdInReserve(fighters, combat);
}

async function changeWave({ combat, data }: TrackerEvent, change: Partial<Wave>): Promise<void> {
  const reserve = listReserves(world, { combat: combat.uuid }).find(({ id }) => id === data.wave);
  if (!reserve) return warn(reject("sword.noWave"));
  await storeWave(
    reserve.members.flatMap(({ token }) => findToken(token ?? undefined) ?? []),
    change,
  );
}

/** A blank Cut leaves the wave waiting for the GM. */
export async function setWaveCut(event: TrackerEvent): Promise<void> {
  const typed = (event.target as HTMLInputElement).value;
  const bounds = { label: t("KTB.sword.wave.cut"), min: 1, max: SWORD_LIMITS.cuts, integer: true };
  const cut = typed.trim() ? readNumber(typed, bounds) : null;
  if (!isRejection(cut)) return changeWave(event, { cut });
  warn(cut);
  redrawTrackers();
}

export function setWaveTelegraph(event: TrackerEvent): Promise<void> {
  return changeWave(event, { telegraph: (event.target as HTMLInputElement).value.trim().slice(0, LIMITS.text) });
}
