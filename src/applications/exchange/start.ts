import { getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { listOpenRuns } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Entrant } from "../../rules/exchange/events";
import { reject } from "../../engine/workflow/workflow";
import type { DistanceSource } from "../../rules/space/distance-source";
import { warn } from "../../foundry/text";
import type { WeaponUse } from "../api/sheet-extensions";
import { uniqueByActor, listSelectedFighters, listTargetedFighters, getActorRef } from "../targeting";
import { launchExchange } from "./launch";
import { showExchange } from "./opener";
import { StartDialog } from "./start-dialog";
import { buildExchangeStart, type ExchangeSetup } from "./start-setup";

export interface StartOptions {
  /**
   * The first starts it, and the user must own them. An entrant may name its `weapon`, or the `bomb` that it is trying
   * to finish. By default these are the selected tokens against the targeted ones.
   */
  fighters?: readonly Entrant[];
  /** By default the tokens, if everyone has one. */
  ground?: DistanceSource;
  how?: string;
  why?: string;
  /** By default, any roll mode but public makes it private. */
  private?: boolean;
  /** Starts and rolls at once, if there is anyone to fight. */
  skipDialog?: boolean;
}

/** Puts these fighters on one side, and the targeted tokens on the other. */
function pitAgainstTargets(ours: readonly (ActorRef & Partial<Entrant>)[]): Entrant[] {
  const foes = listTargetedFighters().filter(({ actor }) => actor !== ours[0]?.actor);
  const allies = ours.filter(({ actor }) => !foes.some((foe) => foe.actor === actor));
  return uniqueByActor([
    ...allies.map((fighter) => ({ ...fighter, side: 0 })),
    ...foes.map((fighter) => ({ ...fighter, side: 1 })),
  ]);
}

function listDefaultFighters(): Entrant[] {
  const { character } = game.user;
  const ours = listSelectedFighters().length > 0 || !character ? listSelectedFighters() : [getActorRef(character)];
  return ours.length > 0 ? pitAgainstTargets(ours) : [];
}

/** Opens the start dialog. Resolves to the key of the exchange, or to null if none was started. */
export async function startExchange(options: StartOptions = {}): Promise<string | null> {
  const { fighters = listDefaultFighters(), ground = null, how = "", why = "" } = options;
  if (fighters.length === 0) {
    warn(reject("exchange.nobodySelected"));
    return null;
  }
  const setup: ExchangeSetup = {
    fighters: [...fighters],
    ground,
    how,
    why,
    private: options.private ?? getCurrentRollMode() !== "public",
  };
  const ongoing = listOpenRuns().map(({ key }) => key);
  const key = await (options.skipDialog && fighters.length > 1
    ? launchExchange(buildExchangeStart(setup), { private: setup.private })
    : new Promise<string | null>((resolve, reject) => {
        new StartDialog(setup, resolve).render({ force: true }).catch(reject);
      }));
  // A new exchange opens by itself, but the window of one that was entered may have been closed.
  if (key && ongoing.includes(key)) void showExchange(key);
  return key;
}

/** A click on a weapon. If its fighter is one of several selected, the others come too. */
export function attackWith({ actor, weapon, skipDialog }: WeaponUse): boolean {
  const starter = { ...getActorRef(actor), weapon: weapon?.id ?? null };
  const allies = listSelectedFighters().some((fighter) => fighter.actor === starter.actor)
    ? listSelectedFighters()
    : [];
  void startExchange({ fighters: pitAgainstTargets([starter, ...allies]), skipDialog });
  return true;
}
