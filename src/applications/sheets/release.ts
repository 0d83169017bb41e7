import { getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { listActorsHeldBy, listHoldsOnActor } from "../../documents/edit";
import { findActor } from "../../documents/actor-snapshots";
import { updateDocument } from "../../documents/write";
import { registerWorkflow, startRun } from "../../referee";
import { releaseWorkflow, type Release } from "../../rules/holds/release";
import { t } from "../../foundry/text";
import { identify, registerCard } from "../chat";
import { findKnownRef, type RecordedParticipant } from "../targeting";
import type { NamedHold } from "./context/fighter-state";
import { getPartLabel } from "../../foundry/part-label";

/** A fighter's name as this user may know it. */
function getKnownName(actor: string, recorded: readonly RecordedParticipant[] = []): string {
  return identify(recorded.find((each) => each.actor === actor) ?? findKnownRef(actor)).name;
}

/** The holds on a fighter, and then theirs on others. */
export function listNamedHolds(actor: Actor.Implementation): NamedHold[] {
  return [actor, ...listActorsHeldBy(actor)].flatMap((held) =>
    listHoldsOnActor(held)
      .filter(({ by }) => held === actor || by === actor.uuid)
      .map((hold) => ({ ...hold, held: held.uuid, name: getKnownName(held === actor ? hold.by : held.uuid) })),
  );
}

/** A hold is stored on the fighter who is held. A holder who may not write there asks the referee. */
export async function releaseHold(hold: Release): Promise<void> {
  const held = findActor(hold.held);
  const tokens = { byToken: findKnownRef(hold.by).token, heldToken: findKnownRef(hold.held).token };
  if (!held?.isOwner)
    return void startRun(releaseWorkflow, { ...hold, ...tokens }, { private: getCurrentRollMode() !== "public" });
  await updateDocument(held, {
    "system.holds": listHoldsOnActor(held).filter(({ by, part }) => by !== hold.by || part !== hold.part),
  });
}

export function registerRelease(): void {
  registerWorkflow(releaseWorkflow, () => t("KTB.sheet.released"));
  registerCard({
    workflow: releaseWorkflow,
    template: "sheets/release",
    view({ state: { begun } }) {
      const title = t("KTB.sheet.released");
      if (!begun) return { title, context: {} };
      const { release, named } = begun;
      const part = getPartLabel(release.part);
      return { title, context: { by: getKnownName(release.by, named), held: getKnownName(release.held, named), part } };
    },
  });
}
