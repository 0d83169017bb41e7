/** Lists of things to take, for the card after a fight, the window for looting and the stash. */
import type { ActorSnapshot } from "../../engine/workflow/snapshot";
import { t } from "../../foundry/text";
import { world } from "../../referee";
import type { HandOverStart } from "../../rules/things/hand-over";
import { canBeSearched, getPurse, getQuantity, listLoot, listThings, type Thing } from "../../rules/character/things";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { ButtonView } from "../api/buttons";
import { identify, numberNamesakes, type RecordedParticipant } from "../targeting";
import { describeCoins, describeStack } from "./labels";

interface LootRowView {
  label: string;
  /** Coins have none. */
  img?: string | null;
  itemId?: string;
  buttons: ButtonView[];
}

/** The context of `{{> ktb-loot}}`. */
export interface LootView {
  title: string;
  rows: LootRowView[];
  takeAll: ButtonView | null;
}

type Source = Pick<HandOverStart, "how" | "from" | "afterFight">;

function preparePile(title: string, source: Source, things: Thing[], coins: number): LootView {
  const createButton = (label: string, ariaLabel: string, some: Thing[], taken: number): ButtonView => {
    const terms = {
      ...source,
      things: some.map((thing) => ({ id: thing.id, quantity: getQuantity(thing) })),
      coins: taken,
    };
    return { label, ariaLabel, action: "take", cssClass: "ktb-chip", data: { take: JSON.stringify(terms) } };
  };
  const createRow = (label: string, some: Thing[], taken: number): LootRowView => ({
    label,
    img: some[0]?.img,
    itemId: some[0]?.id,
    buttons: [createButton(t("KTB.things.take"), t("KTB.things.takeNamed", { name: label }), some, taken)],
  });
  const rows = things.map((thing) => createRow(describeStack(thing.name, getQuantity(thing)), [thing], 0));
  if (coins > 0) rows.push(createRow(describeCoins(coins), [], coins));
  const takeAll = createButton(t("KTB.things.takeAll"), t("KTB.things.takeAllNamed", { title }), things, coins);
  return { title, rows, takeAll: rows.length > 1 ? takeAll : null };
}

/** What can be taken from each of these, leaving out those who have nothing. `afterFight` is the key of their card. */
export function prepareLoot(owners: readonly RecordedParticipant[], afterFight?: string): LootView[] {
  const identities = numberNamesakes(owners.map((owner) => identify(owner)));
  return owners.flatMap(({ actor: uuid, token }, index) => {
    const [actor, identity] = [world.actor(uuid), identities[index]];
    if (!actor || !identity || identity.unseen) return [];
    const { things, coins } = listLoot(actor);
    const title = canBeSearched(actor) ? identity.name : t("KTB.things.droppedBy", { name: identity.name });
    const pile = preparePile(title, { how: "take", from: { actor: uuid, token }, afterFight }, things, coins);
    return pile.rows.length > 0 ? pile : [];
  });
}

/** Everyone owns the party's stash, so to take from it is to give to oneself. */
export function prepareStash(stash: ActorSnapshot, from: ActorRef): LootView {
  return preparePile(stash.name, { how: "give", from }, listThings(stash), getPurse(stash));
}
