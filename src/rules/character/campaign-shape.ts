/** What is stored for play between fights: money, goods and experience. */
import * as shape from "../shapes";

export const MAX_COINS = 9_999_999;
export const MAX_XP = 99_999;
const MAX_KILOGRAMS = 99_999;

/** In Mag. */
export const coinsShape = shape.integer(0, 0, MAX_COINS);

/** What weapons, armour and gear have, for one piece. */
export const goodsShape = shape.object({
  price: coinsShape,
  /** In kilograms. */
  weight: shape.number(0, { min: 0, max: MAX_KILOGRAMS }),
});
export type Goods = shape.Infer<typeof goodsShape>;

export const XP_ENTRY_KINDS = ["award", "core", "cultivation", "sect", "newSect", "art"] as const;

export const xpEntryShape = shape.object({
  id: shape.text(),
  kind: shape.choice(XP_ENTRY_KINDS, "award"),
  /** The reason for an award, or the name of the Sect or art that was bought. */
  label: shape.text(),
  /** Negative for a purchase. */
  xp: shape.integer(0, -MAX_XP, MAX_XP),
  /** The id of the Core, Cultivation or item that was bought, and the rating that it reached. */
  subject: shape.text(),
  rating: shape.integer(0),
  /** World time, in seconds. */
  time: shape.number(0, {}),
});
export type XpEntry = shape.Infer<typeof xpEntryShape>;

export const growthShape = shape.object({
  /** Unspent. */
  xp: shape.integer(0, 0, MAX_XP),
  /** The XP spent so far. */
  foundation: shape.integer(0, 0, MAX_XP),
  /** Oldest first. */
  xpLog: shape.array(xpEntryShape),
});
