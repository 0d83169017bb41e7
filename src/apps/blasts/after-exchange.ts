/** The Blast that follows an exchange in which someone was busy with a bomb or ritual. */
import { actionOf, world, type Action } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { BLAST, blastProcedure } from "../../rules/blasts/blast";
import { chargeOf, type BlastPlan, type BlastStart, type Charge } from "../../rules/blasts/plan";
import type { BlastState } from "../../rules/blasts/state";
import { characterOf } from "../../rules/character/character";
import { weaponOf } from "../../rules/character/weapons";
import type { exchange } from "../../rules/exchange/exchange";
import type { Fighter } from "../../rules/exchange/state";
import { refuse } from "../../rules/procedure/procedure";
import { whoOf } from "../../rules/shooting/plan";
import { placed } from "../../rules/space/tokens";
import { t, warn } from "../../text";
import { exchangeKey, launch } from "../attack/launch";
import { ownsActor } from "../cards";
import { BlastDialog } from "./dialog";
import { mark } from "./marker";

type Fought = Action<typeof exchange>;

/** It follows from the exchange, so that the Blast starts once, whoever presses the button and however often. */
function blastKey({ key, epoch }: Fought, seat: number): string {
  return `b${seat}e${epoch}${key}`;
}

/** The Blasts that this user can now set off. One at the bomber's feet is the GM's doing. */
export function pendingBlasts(action: Fought): { seat: number; label: string }[] {
  return action.state.fighters
    .filter(({ actor, bombFate }) => (bombFate === "thrown" ? ownsActor(actor) : bombFate === "feet" && game.user.isGM))
    .filter(({ seat }) => !action.voided && !actionOf(blastKey(action, seat)))
    .map(({ seat, bombFate }) => ({ seat, label: t(bombFate === "feet" ? "KTB.blast.atFeet" : "KTB.blast.resolve") }));
}

/** The Blast as it was aimed before it was intercepted, if it was. */
function intercepted({ key }: Fought, { actor }: Fighter): BlastPlan | null {
  const plan = (world.actions(BLAST).find((each) => exchangeKey(each.key) === key)?.state as BlastState | undefined)
    ?.plan;
  return plan?.source?.party.actor === actor ? plan : null;
}

/** Null where the table must say. A cone or line that goes off in the hand catches only the bomber. */
function whereItGoes(action: Fought, fighter: Fighter, source: ActorRef, charge: Charge): BlastStart["where"] | null {
  if (fighter.bombFate === "thrown") {
    const plan = intercepted(action, fighter);
    return plan && (plan.aim ?? plan.caught.map(({ party, zone }) => ({ who: whoOf(party), zone })));
  }
  if (charge.extent.shape !== "circle") return [{ who: source, zone: "core" }];
  const place = placed(world, source.token);
  return place && { scene: place.scene.uuid, ...place.outline.centre, direction: 0 };
}

export async function resolveBlast(action: Fought, seat: number): Promise<void> {
  const fighter = action.state.fighters[seat];
  const character = fighter && characterOf(world.actor(fighter.actor));
  const weapon = character && weaponOf(character, fighter.bomb);
  const charge = weapon && chargeOf(character, weapon);
  if (!charge) return warn(refuse("attack.weaponGone"));
  const source = whoOf(fighter);
  const options = { key: blastKey(action, seat), private: action.whisper.length > 0 };
  const where = whereItGoes(action, fighter, source, charge);
  if (!where) {
    const targets = action.state.fighters.filter((each) => fighter.bombFate === "feet" || each !== fighter).map(whoOf);
    return void (await new BlastDialog({ source, weapon: weapon.id, charge, targets, fought: true, ...options }).render(
      { force: true },
    ));
  }
  // The exchange has ruled that it goes off, though the bomber may have dropped it, or died.
  const start = { cause: { source, weapon: weapon.id }, where, fought: true, anyway: true };
  await launch(
    blastProcedure,
    start,
    (blast) => {
      if (!Array.isArray(where) && !blastProcedure.isOver(blast.state)) mark(blast.key, where, charge, options.private);
    },
    options,
  );
}
