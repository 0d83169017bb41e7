import { currentRollMode } from "../../compat/roll-modes";
import { holdsOn } from "../../documents/edit";
import { actorAt } from "../../documents/views";
import { write } from "../../documents/write";
import { registerProcedure, start } from "../../referee";
import { release, type Release } from "../../rules/holds/release";
import { t } from "../../text";
import { personOf, registerCard } from "../cards";
import { whoIsKnownAs, type Someone } from "../targeting";

/** A fighter's name as this user may know it. */
export function knownName(actor: string, recorded: readonly Someone[] = []): string {
  return personOf(recorded.find((each) => each.actor === actor) ?? whoIsKnownAs(actor)).name;
}

/** A hold is stored on the fighter who is held. A holder who may not write there asks the referee. */
export async function releaseHold(hold: Release): Promise<void> {
  const held = actorAt(hold.held);
  const tokens = { byToken: whoIsKnownAs(hold.by).token, heldToken: whoIsKnownAs(hold.held).token };
  if (!held?.isOwner) return void start(release, { ...hold, ...tokens }, { private: currentRollMode() !== "public" });
  await write(held, { "system.holds": holdsOn(held).filter(({ by, part }) => by !== hold.by || part !== hold.part) });
}

export function registerRelease(): void {
  registerProcedure(release, () => t("KTB.sheet.released"));
  registerCard({
    procedure: release,
    template: "sheets/release",
    view: ({ state: { release: hold, named } }) => ({
      title: t("KTB.sheet.released"),
      context: hold
        ? { by: knownName(hold.by, named), held: knownName(hold.held, named), part: t(`KTB.part.${hold.part}`) }
        : {},
    }),
  });
}
