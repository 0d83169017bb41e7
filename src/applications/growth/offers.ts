/** All that a Wanderer could buy next, with its price and what they lack for it. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { describeRejection, t } from "../../foundry/text";
import { getCampaignNumbers } from "../../rules/campaign/numbers";
import type { Character } from "../../rules/character/character";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import { teaches, type Catalogue } from "../../rules/growth/catalogue";
import {
  getPrice,
  getStoredRating,
  hasNamesake,
  validatePurchase,
  type Purchase,
  type Rated,
} from "../../rules/growth/purchases";
import type { ButtonView } from "../api/buttons";
import { describeArt } from "../art-facts/describe-art";
import { summarizeSect } from "../sheets/context/item-summary";

export const OFFER_GROUPS = ["cores", "cultivations", "sects", "arts"] as const;
export type OfferGroup = (typeof OFFER_GROUPS)[number];

export interface Offer {
  id: string;
  name: string;
  hint: string;
  purchase: Purchase;
}

export interface OfferView {
  name: string;
  step: string | null;
  hint: string;
  lack: string | null;
  button: ButtonView;
}

export function listOffers(world: GameSnapshot, character: Character, all: Catalogue): Record<OfferGroup, Offer[]> {
  const offerRating = (rated: Rated, name: string, hint: string): Offer => {
    const purchase = { ...rated, rating: getStoredRating(world, character.uuid, rated) + 1 } as Purchase;
    return { id: rated.subject, name, hint, purchase };
  };
  const { sects, technicks } = character;
  const offerItem = (kind: "art" | "newSect", uuid: string, source: { name: string }, hint: string): Offer => ({
    id: uuid,
    name: source.name,
    hint,
    purchase: { kind, source } as Purchase,
  });
  return {
    cores: CORES.map((id) => offerRating({ kind: "core", subject: id }, t(`KTB.core.${id}`), t(`KTB.coreHint.${id}`))),
    cultivations: CULTIVATIONS.map((id) =>
      offerRating({ kind: "cultivation", subject: id }, t(`KTB.cultivation.${id}`), t(`KTB.cultivationHint.${id}`)),
    ),
    sects: [
      ...sects.map(({ id, name, system }) => offerRating({ kind: "sect", subject: id }, name, summarizeSect(system))),
      ...all.sects
        .filter(({ source }) => !hasNamesake(sects, source))
        .map(({ uuid, source }) => offerItem("newSect", uuid, source, summarizeSect(source.system))),
    ],
    arts: all.arts
      .filter(({ source }) => !hasNamesake(technicks, source))
      .filter(({ source: { system } }) => system.sect === "" || sects.some((sect) => teaches(sect, system)))
      .toSorted((a, b) => a.source.system.stars - b.source.system.stars)
      .map(({ uuid, source }) => offerItem("art", uuid, source, describeArt(source.system))),
  };
}

export function prepareOffer(world: GameSnapshot, character: Character, offer: Offer): OfferView {
  const { id, name, hint, purchase } = offer;
  const why = validatePurchase(world, character, purchase);
  const xp = getPrice(purchase, getCampaignNumbers(world));
  const rating = "rating" in purchase ? purchase.rating : 1;
  const isHighest = why?.refused === "growth.highest";
  return {
    name,
    hint,
    step: purchase.kind === "art" || isHighest ? null : t("KTB.growth.step", { from: rating - 1, to: rating }),
    lack: why && describeRejection(why),
    button: {
      label: t("KTB.growth.price", { xp }),
      ariaLabel: t("KTB.growth.buyFor", { name, xp }),
      action: "buy",
      data: { offer: id, grave: "" },
      disabled: why !== null,
    },
  };
}
