/** What the sheets, the tracker, the dialog and the cards all show of a force. */
import { world } from "../../../referee";
import { isRejection } from "../../../engine/workflow/workflow";
import { describeRejection } from "../../../foundry/text";
import { getDvModifiers } from "../rules/blows";
import { listCharms, sumMotes, chooseCharms, type AttackStep, type CharmUses } from "../rules/charms";
import { sumModifiers } from "../rules/dice";
import { findForce, type Force, type Guard } from "../rules/force";
import { findDeclaration, getTurn, type SpentCharm } from "../rules/records";
import { EFFECTS } from "../rules/types";

/** A force as it stands now: its DVs are after wounds, attacks and scene-long Charms. */
export function prepareForceContext(force: Force | null): object | null {
  if (!force) return null;
  const lasting = chooseCharms(world, force, "guard", []) as SpentCharm[];
  return {
    ...force,
    ...getTurn(world, force.uuid),
    pool: sumModifiers(force.attack),
    joinPool: sumModifiers(force.join),
    dvs: Object.keys(force.guards).map((guard) => ({
      guard,
      dv: sumModifiers(getDvModifiers(world, force, guard as Guard, lasting)),
    })),
    charms: listCharms(force),
    declaration: findDeclaration(world, force),
  };
}

/** The context of `{{> ktb-heavenly-offers}}`: each way to use each Charm at this step, with its cost or why not. */
export function prepareCharmOffers(
  actor: string,
  step: AttackStep,
  earlier: SpentCharm[] = [],
  uses: CharmUses = [],
): object | null {
  const force = findForce(world, actor);
  if (!force) return null;
  const offers = listCharms(force)
    .filter(({ scene, effect }) => !scene && EFFECTS[effect] === step)
    .map((charm) => ({
      ...charm,
      ways: Array.from({ length: charm.most }, (_, index) => {
        const use = { id: charm.id, times: index + 1 };
        const spent = chooseCharms(world, force, step, [use], earlier);
        const chosen = uses.some(({ id, times }) => id === use.id && times === use.times);
        return isRejection(spent) ? { why: describeRejection(spent) } : { ...use, chosen, motes: sumMotes(spent) };
      }),
    }));
  return { ...prepareForceContext(force), offers };
}

/** The Charms that are ticked or chosen in a dialog or on a card. */
export function readCharmUses(root: HTMLElement): CharmUses {
  return [...root.querySelectorAll<HTMLInputElement>("[data-charm]:checked")].map(({ dataset, value }) => ({
    id: dataset.charm ?? "",
    times: Number(value),
  }));
}
