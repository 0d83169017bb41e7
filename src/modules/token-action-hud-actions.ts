/** What Token Action HUD offers for a fighter. Each action does what the same button does on their sheet. */
import { releaseInstalledArt, useArt } from "../applications/art/launch";
import { rollEach, type PlainCheck } from "../applications/checks/each";
import { useWeapon } from "../applications/checks/use-weapon";
import { createUseButton } from "../applications/sheets/context/arts";
import { prepareAttack } from "../applications/sheets/context/weapons";
import { getActorRef, getTokenRefs, uniqueByActor } from "../applications/targeting";
import { findActor, snapshotCharacter } from "../documents/actor-snapshots";
import { t } from "../foundry/text";
import type { Character } from "../rules/character/character";
import { CORES, CULTIVATIONS } from "../rules/character/traits";
import { findUnusableReason, listWeapons } from "../rules/character/weapons";
import type { ActorRef } from "../rules/targeting/actor-ref";

export interface HudAction {
  group: "weapons" | "cores" | "cultivations" | "technicks" | "magick";
  /** As the HUD takes it. It saves a user's layout by these ids. */
  view: { id: string; name: string; img?: string | null; cssClass?: string; info1?: Info; info2?: Info };
  /** What a right click opens. */
  item?: Item.Implementation;
  run(options: { skipDialog: boolean }): Promise<unknown>;
}

interface Info {
  text: string;
}

/** The HUD's own class for something that is switched on. */
const ACTIVE = "toggle active";

function listWeaponActions(actor: Actor.Implementation, character: Character): HudAction[] {
  return [...listWeapons(character), null].map((weapon) => {
    const label = weapon ? weapon.name || t("KTB.sheet.improvised") : t("KTB.common.emptyHand");
    const { id, name, img, dice } = prepareAttack(character, weapon, label);
    const { ammo, readied, natural } = weapon?.system ?? {};
    const isInHand = weapon && (readied || natural) && !findUnusableReason(character, weapon);
    return {
      group: "weapons",
      view: {
        id: `weapon-${id}`,
        name,
        img,
        ...(isInHand && { cssClass: ACTIVE }),
        info1: { text: t("KTB.modules.hud.dice", { dice }) },
        ...(ammo?.max && { info2: { text: t("KTB.modules.hud.rounds", { value: ammo.value, max: ammo.max }) } }),
      },
      item: actor.items.get(id),
      run: (options) => useWeapon(actor, id || null, options),
    };
  });
}

function listArtActions(actor: Actor.Implementation, character: Character, user: ActorRef): HudAction[] {
  return character.technicks.flatMap((art): HudAction[] => {
    const { id, name, img, system } = art;
    const item = actor.items.get(id);
    const button = createUseButton(art);
    if (!item || !button) return [];
    const view = {
      id: `art-${id}`,
      name,
      img,
      info1: { text: button.label },
      ...(system.installed && { cssClass: ACTIVE }),
    };
    const run = (): Promise<unknown> => (system.installed ? releaseInstalledArt : useArt)(item, { user });
    return [{ group: system.magick ? "magick" : "technicks", view, item, run }];
  });
}

/** One fighter is offered the Cultivations that they have, with their ratings. Several are offered them all. */
function listCheckActions(party: ActorRef[], character: Character | null): HudAction[] {
  const create = (group: HudAction["group"], name: string, check: PlainCheck, rating?: number): HudAction => ({
    group,
    view: { id: `check-${check.core ?? check.cultivation}`, name, ...(character && { info1: { text: `${rating}` } }) },
    run: (options) => rollEach(party, { ...check, ...options }),
  });
  const { cores, cultivations } = character?.system ?? {};
  return [
    ...CORES.map((core) => create("cores", t(`KTB.core.${core}`), { core }, cores?.[core])),
    ...(character?.sects ?? []).map(({ id, name, system }) =>
      create("cultivations", name, { cultivation: id }, system.rating),
    ),
    ...CULTIVATIONS.filter((id) => cultivations?.[id] !== 0).map((id) =>
      create("cultivations", t(`KTB.cultivation.${id}`), { cultivation: id }, cultivations?.[id]),
    ),
  ];
}

/** With no `actor`, the Checks that all of `tokens` roll in turn. */
export function listHudActions(
  actor: Actor.Implementation | null,
  tokens: TokenDocument.Implementation[],
): HudAction[] {
  const party = uniqueByActor(tokens.flatMap(getTokenRefs)).filter((who) => snapshotCharacter(findActor(who.actor)));
  if (!actor) return party.length > 0 ? listCheckActions(party, null) : [];
  const character = snapshotCharacter(actor);
  if (!character) return [];
  const [user = getActorRef(actor)] = party;
  return [
    ...listWeaponActions(actor, character),
    ...listCheckActions([user], character),
    ...listArtActions(actor, character, user),
  ];
}
