/** How a combatant stands, for their row: their Wounds and Morale, and the exchange that they are in. */
import { findActor } from "../../documents/actor-snapshots";
import { plural, t } from "../../foundry/text";
import { isVisible, listOpenRuns, world } from "../../referee";
import { SEVERITIES, type Severity } from "../../rules/body/track";
import { getMaxMorale, toCharacter } from "../../rules/character/character";
import { isMook } from "../../rules/character/mook";
import { createExchangeContext } from "../../rules/exchange/context";
import { findHalt } from "../../rules/exchange/interruptions";
import { isExchangeOver, isPresent, type Exchange } from "../../rules/exchange/state";
import { getAwaitedGmCommand, listAwaitedFighters } from "../../rules/exchange/waiting";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { identify, joinNames } from "../chat";

export interface VitalsView {
  wounds: { severity: Severity; count: number; label: string }[];
  /** Empty for a user who may not read the sheet. */
  morale: string;
}

export interface ExchangeStatusView {
  key: string;
  stage: string;
  waiting: string;
}

/** Wounds are plain to see, as they are in an exchange. Morale is not. */
export function prepareVitals(actor: string): VitalsView | null {
  const character = toCharacter(world.actor(actor));
  if (!character) return null;
  const all = Object.values(character.body).flat();
  const wounds = SEVERITIES.toReversed().map((severity) => {
    const count = all.filter((wound) => wound === severity).length;
    return { severity, count, label: plural(`KTB.sword.wounds.${severity}`, count) };
  });
  const mayReadSheet = findActor(actor)?.testUserPermission(game.user, "OBSERVER");
  const morale = { value: character.system.morale.value, max: getMaxMorale(character) };
  return {
    wounds: wounds.filter(({ count }) => count > 0),
    morale: mayReadSheet && !isMook(character) ? t("KTB.sword.morale", morale) : "",
  };
}

function describeStage({ phase, plays }: Exchange): string {
  const rank = plays.at(-1)?.rank;
  if (phase === "aftermath") return t("KTB.sword.stage.aftermath");
  return rank ? t("KTB.sword.stage.rank", { rank: t(`KTB.rank.${rank}`) }) : t("KTB.sword.stage.roll");
}

function describeWait(exchange: Exchange): string {
  if (findHalt(exchange, world) === "interrupted") return t("KTB.sword.stage.interrupted");
  const context = createExchangeContext(exchange, world);
  const awaited = findHalt(exchange, world) ? [] : listAwaitedFighters(context).filter(({ suggested }) => !suggested);
  const names = awaited.map(({ fighter }) => identify(fighter).name);
  if (getAwaitedGmCommand(context)) names.push(t("KTB.sword.stage.gm"));
  return names.length > 0 ? t("KTB.sword.stage.waiting", { names: joinNames(names) }) : "";
}

/** The unfinished exchange of each actor who is in one that this user may see. In a chain, that is the innermost. */
export function prepareExchangeStatuses(): Map<string, ExchangeStatusView> {
  const runs = listOpenRuns(exchangeWorkflow).filter((run) => isVisible(run) && !isExchangeOver(run.state));
  return new Map(
    runs.flatMap(({ key, state }) => {
      const status = { key, stage: describeStage(state), waiting: describeWait(state) };
      return state.fighters.filter(isPresent).map(({ actor }) => [actor, status] as const);
    }),
  );
}
