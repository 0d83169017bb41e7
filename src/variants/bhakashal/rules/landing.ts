/** What a deed does to the sheets. */
import type { Draft } from "../../../rules/procedure/draft";
import type { Die } from "../../../rules/procedure/procedure";
import { cardsOf, fighterOf, isDown, loseHp, mountOf, sum, type Fighter } from "./fighter";
import { CRITICAL, fallDice, outcomeOf } from "./lines";
import type { Deed, Harm, Line, Vigour } from "./state";
import { deedsOf } from "./turns";

function vigourOf({ system }: Fighter): Vigour {
  return { hp: system.hp.value, cards: cardsOf(system), rope: system.rope };
}

export function isCast({ lines }: Deed): boolean {
  return lines.some((line) => line.kind === "cast" && outcomeOf(line, lines).tier > 0);
}

/** All whom the same rope binds. */
function ropedWith(actor: string, draft: Draft): string[] {
  const knots = deedsOf(draft.world).map(({ harms, parties }) =>
    harms.flatMap(({ what, seat }) => (what === "bound" ? (parties[seat]?.actor ?? []) : [])),
  );
  return knots.findLast((actors) => actors.includes(actor)) ?? [actor];
}

export function landDeed(deed: Deed, draft: Draft, die: Die): Harm[] {
  const harms: Harm[] = [];
  const fighterAt = (seat: number): Fighter | null => fighterOf(draft.actor(deed.parties[seat]?.actor ?? ""));

  function harm(seat: number, what: Harm["what"], points: number, write?: (actor: string) => void): void {
    const before = fighterAt(seat);
    if (!before) return;
    if (write) write(before.uuid);
    else loseHp(draft, before.uuid, points, true);
    harms.push({ seat, what, points, before: vigourOf(before), after: vigourOf(fighterAt(seat) ?? before) });
  }

  function strike(line: Line): void {
    const { at } = line;
    const { tier, damage } = outcomeOf(line, deed.lines);
    const target = fighterAt(at);
    // The rest of a routine is wasted on someone whom it has felled.
    if (!target || !tier || (isDown(target) && harms.some(({ seat }) => seat === at))) return;
    if (at === 1 && deed.tags.includes("rope")) {
      return harm(at, "rope", damage, (actor) => {
        for (const each of ropedWith(actor, draft)) draft.add(each, "system.rope", -damage);
      });
    }
    harm(at, "hurt", damage);
    if (tier !== CRITICAL || line.effect !== "dismount" || !target.system.mounted) return;
    harm(at, "dismounted", die(2), (actor) => draft.set(actor, "system.mounted", false));
    const fall = sum(fallDice(mountOf(target, draft.world)?.system.height ?? 0).map((faces) => die(faces)));
    if (fall) harm(at, "fell", fall);
  }

  for (const line of deed.lines) {
    const { tier, damage } = outcomeOf(line, deed.lines);
    const item = fighterAt(line.seat)?.items.find(({ id }) => id === line.item);
    if (line.kind === "attack") strike(line);
    if (line.kind === "fall") harm(0, "fell", damage);
    if (line.kind === "corrode" && item && !tier) draft.set(item.uuid, "system.ruined", true);
  }
  if (deed.spell === "bind" && isCast(deed)) {
    const rope = fighterAt(0)?.system.hp.max ?? 0;
    for (let seat = 1; seat < deed.parties.length; seat++) {
      const isLarge = fighterAt(seat)?.system.large;
      harm(seat, isLarge ? "tooLarge" : "bound", 0, (actor) => isLarge || draft.set(actor, "system.rope", rope));
    }
  }
  return harms;
}
