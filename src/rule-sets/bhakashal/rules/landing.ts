/** What a deed does to the sheets. */
import type { UpdateBatch } from "../../../engine/workflow/update-batch";
import type { Die } from "../../../engine/workflow/workflow";
import {
  countExhaustionCards,
  toBhakashalFighter,
  isDown,
  loseHp,
  findMount,
  sum,
  type BhakashalFighter,
} from "./fighter";
import { CRITICAL, listFallDice, getLineOutcome } from "./lines";
import type { Deed, HpLoss, RollLine, Vigour } from "./state";
import { listDeeds } from "./turns";

function vigourOf({ system }: BhakashalFighter): Vigour {
  return { hp: system.hp.value, cards: countExhaustionCards(system), rope: system.rope };
}

export function isCast({ lines }: Deed): boolean {
  return lines.some((line) => line.kind === "cast" && getLineOutcome(line, lines).tier > 0);
}

/** All whom the same rope binds. */
function ropedWith(actor: string, batch: UpdateBatch): string[] {
  const knots = listDeeds(batch.world).map(({ harms, parties }) =>
    harms.flatMap(({ what, seat }) => (what === "bound" ? (parties[seat]?.actor ?? []) : [])),
  );
  return knots.findLast((actors) => actors.includes(actor)) ?? [actor];
}

export function landDeed(deed: Deed, batch: UpdateBatch, die: Die): HpLoss[] {
  const harms: HpLoss[] = [];
  const fighterAt = (seat: number): BhakashalFighter | null =>
    toBhakashalFighter(batch.actor(deed.parties[seat]?.actor ?? ""));

  function harm(seat: number, what: HpLoss["what"], points: number, write?: (actor: string) => void): void {
    const before = fighterAt(seat);
    if (!before) return;
    if (write) write(before.uuid);
    else loseHp(batch, before.uuid, points, true);
    harms.push({ seat, what, points, before: vigourOf(before), after: vigourOf(fighterAt(seat) ?? before) });
  }

  function strike(line: RollLine): void {
    const { at } = line;
    const { tier, damage } = getLineOutcome(line, deed.lines);
    const target = fighterAt(at);
    // The rest of a routine is wasted on someone whom it has felled.
    if (!target || !tier || (isDown(target) && harms.some(({ seat }) => seat === at))) return;
    if (at === 1 && deed.tags.includes("rope")) {
      return harm(at, "rope", damage, (actor) => {
        for (const each of ropedWith(actor, batch)) batch.add(each, "system.rope", -damage);
      });
    }
    harm(at, "hurt", damage);
    if (tier !== CRITICAL || line.effect !== "dismount" || !target.system.mounted) return;
    harm(at, "dismounted", die(2), (actor) => batch.set(actor, "system.mounted", false));
    const fall = sum(listFallDice(findMount(target, batch.world)?.system.height ?? 0).map((faces) => die(faces)));
    if (fall) harm(at, "fell", fall);
  }

  for (const line of deed.lines) {
    const { tier, damage } = getLineOutcome(line, deed.lines);
    const item = fighterAt(line.seat)?.items.find(({ id }) => id === line.item);
    if (line.kind === "attack") strike(line);
    if (line.kind === "fall") harm(0, "fell", damage);
    if (line.kind === "corrode" && item && !tier) batch.set(item.uuid, "system.ruined", true);
  }
  if (deed.spell === "bind" && isCast(deed)) {
    const rope = fighterAt(0)?.system.hp.max ?? 0;
    for (let seat = 1; seat < deed.parties.length; seat++) {
      const isLarge = fighterAt(seat)?.system.large;
      harm(seat, isLarge ? "tooLarge" : "bound", 0, (actor) => isLarge || batch.set(actor, "system.rope", rope));
    }
  }
  return harms;
}
