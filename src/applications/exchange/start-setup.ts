import { world } from "../../referee";
import type { Entrant } from "../../rules/exchange/events";
import { evolveExchange } from "../../rules/exchange/evolve";
import type { ExchangeStart } from "../../rules/exchange/commands";
import { isEngaged } from "../../rules/exchange/interruptions";
import { findApproach } from "../../rules/exchange/ongoing";
import { NO_EXCHANGE } from "../../rules/exchange/state";
import { createExchangeContext, type ExchangeContext } from "../../rules/exchange/context";
import type { DistanceSource } from "../../rules/space/distance-source";
import { identify } from "../chat";
import { createDistanceSource } from "./distance";

/** An exchange that has yet to be started. */
export interface ExchangeSetup {
  fighters: Entrant[];
  /** Null until someone has chosen. */
  ground: DistanceSource | null;
  how: string;
  why: string;
  private: boolean;
}

/** Whether everyone has a token, on one scene. */
export function isMeasurable(fighters: readonly Entrant[]): boolean {
  const scenes = new Set(fighters.map(({ token }) => world.token(token ?? "")?.scene));
  return scenes.size === 1 && !scenes.has(undefined);
}

export function buildExchangeStart({ fighters, ground, how, why }: ExchangeSetup): ExchangeStart {
  const measurable = isMeasurable(fighters);
  const chosen = ground?.by === "tokens" && !measurable ? null : ground;
  return {
    fighters,
    ground: chosen ?? createDistanceSource(measurable ? "tokens" : "none"),
    ...(how && { how }),
    ...(why && { why }),
  };
}

/** The exchange as it would be just after its start, from which the rules give the pool and the distances. */
export function previewExchange(setup: ExchangeSetup): ExchangeContext {
  const joins = findApproach(world, setup.fighters)?.how === "join";
  const fighters = setup.fighters.map((entrant) => ({
    ...entrant,
    name: identify(entrant).name,
    ...(!joins && isEngaged(world, entrant.actor) && { engaged: true as const }),
  }));
  const opened = evolveExchange(NO_EXCHANGE, {
    type: "opened",
    key: "",
    fighters,
    ground: buildExchangeStart(setup).ground,
  });
  return createExchangeContext({ ...opened, phase: "roll" }, world);
}
