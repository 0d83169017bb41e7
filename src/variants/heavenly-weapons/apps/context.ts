/** What the sheets, the tracker, the dialog and the cards all show of a force. */
import { world } from "../../../referee";
import { isRefusal } from "../../../rules/procedure/procedure";
import { refusalText } from "../../../text";
import { dvOf } from "../rules/blows";
import { charmsOf, motesOf, spend, type Step, type Uses } from "../rules/charms";
import { totalOf } from "../rules/dice";
import { forceAt, type Force, type Guard } from "../rules/force";
import { declarationOf, turnOf, type Spent } from "../rules/records";
import { EFFECTS } from "../rules/stored";

/** A force as it stands now: its DVs are after wounds, attacks and scene-long Charms. */
export function forceContext(force: Force | null): object | null {
  if (!force) return null;
  const lasting = spend(world, force, "guard", []) as Spent[];
  return {
    ...force,
    ...turnOf(world, force.uuid),
    pool: totalOf(force.attack),
    joinPool: totalOf(force.join),
    dvs: Object.keys(force.guards).map((guard) => ({
      guard,
      dv: totalOf(dvOf(world, force, guard as Guard, lasting)),
    })),
    charms: charmsOf(force),
    declaration: declarationOf(world, force),
  };
}

/** The context of `{{> ktb-heavenly-offers}}`: each way to use each Charm at this step, with its cost or why not. */
export function offersTo(actor: string, step: Step, earlier: Spent[] = [], uses: Uses = []): object | null {
  const force = forceAt(world, actor);
  if (!force) return null;
  const offers = charmsOf(force)
    .filter(({ scene, effect }) => !scene && EFFECTS[effect] === step)
    .map((charm) => ({
      ...charm,
      ways: Array.from({ length: charm.most }, (_, index) => {
        const use = { id: charm.id, times: index + 1 };
        const spent = spend(world, force, step, [use], earlier);
        const chosen = uses.some(({ id, times }) => id === use.id && times === use.times);
        return isRefusal(spent) ? { why: refusalText(spent) } : { ...use, chosen, motes: motesOf(spent) };
      }),
    }));
  return { ...forceContext(force), offers };
}

/** The Charms that are ticked or chosen in a dialog or on a card. */
export function usesIn(root: HTMLElement): Uses {
  return [...root.querySelectorAll<HTMLInputElement>("[data-charm]:checked")].map(({ dataset, value }) => ({
    id: dataset.charm ?? "",
    times: Number(value),
  }));
}
