import { world } from "../../referee";
import type { Entrant } from "../../rules/exchange/events";
import { evolve } from "../../rules/exchange/evolve";
import type { ExchangeStart } from "../../rules/exchange/intents";
import { isEngaged } from "../../rules/exchange/chain";
import { findApproach } from "../../rules/exchange/ongoing";
import { NO_EXCHANGE } from "../../rules/exchange/state";
import { tableOf, type Table } from "../../rules/exchange/table";
import type { Ground } from "../../rules/space/ground";
import { personOf } from "../cards";
import { groundOf } from "./ground";

/** An exchange that has yet to be started. */
export interface Setup {
  fighters: Entrant[];
  /** Null until someone has chosen. */
  ground: Ground | null;
  how: string;
  why: string;
  private: boolean;
}

/** Whether everyone has a token, on one scene. */
export function isMeasurable(fighters: readonly Entrant[]): boolean {
  const scenes = new Set(fighters.map(({ token }) => world.token(token ?? "")?.scene));
  return scenes.size === 1 && !scenes.has(undefined);
}

export function openingOf({ fighters, ground, how, why }: Setup): ExchangeStart {
  const measurable = isMeasurable(fighters);
  const chosen = ground?.by === "tokens" && !measurable ? null : ground;
  return {
    fighters,
    ground: chosen ?? groundOf(measurable ? "tokens" : "none"),
    ...(how && { how }),
    ...(why && { why }),
  };
}

/** The table as it would be just after the start, from which the rules give the pool and the distances. */
export function previewOf(setup: Setup): Table {
  const joins = findApproach(world, setup.fighters)?.how === "join";
  const fighters = setup.fighters.map((entrant) => ({
    ...entrant,
    name: personOf(entrant).name,
    ...(!joins && isEngaged(world, entrant.actor) && { engaged: true as const }),
  }));
  const opened = evolve(NO_EXCHANGE, { type: "opened", key: "", fighters, ground: openingOf(setup).ground });
  return tableOf({ ...opened, phase: "roll" }, world);
}
