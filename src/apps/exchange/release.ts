/** Letting go of a hold, from the holder's sheet or from the exchange window. */
import { currentRollMode } from "../../compat/roll-modes";
import { actorAt } from "../../documents/views";
import { start, world } from "../../referee";
import { characterOf } from "../../rules/character/character";
import { release, type Release } from "../../rules/holds/release";
import { t } from "../../text";
import type { SheetCommand } from "../actions";
import { personOf, type CardKind } from "../cards";

function holdsBy(by: string): Release[] {
  return world.heldBy(by).flatMap((held) => {
    const holds = characterOf(world.actor(held))?.system.holds ?? [];
    return holds.filter((hold) => hold.by === by).map(({ part }) => ({ by, held, part }));
  });
}

export function letGo(hold: Release, privately = currentRollMode() !== "public"): Promise<unknown> {
  return start(release, hold, { private: privately });
}

/** A hold names actors, whose tokens may be hidden or go by other names. */
function nameOf(uuid: string): string {
  const actor = actorAt(uuid);
  const token = actor?.token ?? actor?.getDependentTokens({ linked: true })[0];
  return personOf({ actor: uuid, token: token?.uuid }).name;
}

export const RELEASE_CARD: CardKind<typeof release> = {
  procedure: release,
  template: "exchange/release",
  view: ({ state: { release: hold } }) => ({
    title: t("KTB.exchange.release.title"),
    context: {
      text:
        hold &&
        t("KTB.exchange.release.text", {
          name: nameOf(hold.by),
          held: nameOf(hold.held),
          part: t(`KTB.part.${hold.part}`),
        }),
    },
  }),
};

export const RELEASE_COMMAND: SheetCommand = {
  id: "release",
  label: "KTB.exchange.release.title",
  icon: "icons/open-palm.svg",
  visible: ({ uuid }) => holdsBy(uuid).length > 0,
  run: ({ uuid }) => Promise.all(holdsBy(uuid).map((hold) => letGo(hold))),
};
