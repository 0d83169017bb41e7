import { compact } from "es-toolkit";
import { reject } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import { world } from "../../referee";
import { getPurse, getQuantity, listThings } from "../../rules/character/things";
import { uniqueByActor, type ActorRef } from "../../rules/targeting/actor-ref";
import type { InputView, SelectView } from "../api/fields";
import { FormWindow } from "../api/form";
import { buildSelectOptions } from "../api/options";
import { getActorRef, identify, listCandidates, numberNamesakes } from "../targeting";
import { findPartyStash, listPartyActors, postHandOver } from "./hand-over";
import { describeCoins, describeStack } from "./labels";

export const COINS = "coins";

interface GiveDialogView {
  what: SelectView;
  /** Null for a single thing. */
  amount: InputView | null;
  to: SelectView;
}

interface Offer {
  /** An item's id, or `COINS`. */
  id: string;
  label: string;
  most: number;
}

/** Asks what to hand over, how many, and to whom. */
export class GiveDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 380 }, window: { title: "KTB.things.handOver" } };
  static override PARTS = { form: { template: getTemplatePath("things/give-dialog") } };

  readonly #recipients: ActorRef[];
  readonly #fields: { what: string; amount: number; to: string };

  constructor(
    private readonly from: ActorRef,
    { what, to }: { what?: string; to?: ActorRef } = {},
  ) {
    super();
    const friends = compact([...listPartyActors(), findPartyStash()]).map(getActorRef);
    const everyone = uniqueByActor(compact([to, ...friends, ...listCandidates(from).map(({ who }) => who)]));
    this.#recipients = everyone.filter((who) => who.actor !== from.actor && !identify(who).unseen);
    this.#fields = { what: what ?? this.#listOffers()[0]?.id ?? "", amount: 1, to: this.#recipients[0]?.actor ?? "" };
  }

  /** Opens, or says why there is nothing to ask. */
  async open(): Promise<void> {
    if (!this.#findOffer()) warn(reject("things.nothing"));
    else if (this.#recipients.length === 0) warn(reject("things.nobody"));
    else await this.render({ force: true });
  }

  #listOffers(): Offer[] {
    const giver = world.actor(this.from.actor);
    if (!giver) return [];
    const things = listThings(giver).map((thing) => {
      const most = getQuantity(thing);
      return { id: thing.id, label: describeStack(thing.name, most), most };
    });
    const coins = getPurse(giver);
    return coins > 0 ? [{ id: COINS, label: describeCoins(coins), most: coins }, ...things] : things;
  }

  #findOffer(): Offer | undefined {
    return this.#listOffers().find(({ id }) => id === this.#fields.what);
  }

  protected override read(): void {
    const { what } = this.#fields;
    this.fill(this.#fields, { amount: { min: 1, max: this.#findOffer()?.most, integer: true } });
    if (this.#fields.what !== what) this.#fields.amount = 1;
  }

  override async _prepareContext(): Promise<GiveDialogView> {
    const { what, amount, to } = this.#fields;
    const offers = new Map(this.#listOffers().map(({ id, label }) => [id, label]));
    const identities = numberNamesakes(this.#recipients.map((who) => identify(who)));
    const names = new Map(this.#recipients.map(({ actor }, index) => [actor, identities[index]?.name ?? ""]));
    const createSelect = (name: string, labels: Map<string, string>, chosen: string): SelectView => ({
      name,
      label: t(`KTB.things.field.${name}`),
      options: buildSelectOptions([...labels.keys()], chosen, (id) => labels.get(id) ?? ""),
    });
    const input: InputView = {
      name: "amount",
      label: t("KTB.things.field.amount"),
      value: amount,
      inputMode: "numeric",
    };
    return {
      what: createSelect("what", offers, what),
      amount: (this.#findOffer()?.most ?? 1) > 1 ? input : null,
      to: createSelect("to", names, to),
    };
  }

  #isSending = false;

  protected override async proceed(): Promise<void> {
    const { what, amount } = this.#fields;
    const to = this.#recipients.find(({ actor }) => actor === this.#fields.to);
    if (!to || this.#isSending) return;
    const goods =
      what === COINS ? { things: [], coins: amount } : { things: [{ id: what, quantity: amount }], coins: 0 };
    this.#isSending = true;
    if (await postHandOver({ how: "give", from: this.from, to, ...goods })) await this.close();
    this.#isSending = false;
  }
}
