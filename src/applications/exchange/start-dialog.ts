import { findActor } from "../../documents/actor-snapshots";
import { updateDocument } from "../../documents/write";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { IMPROVISED } from "../../rules/character/weapons";
import { chooseBestRollConfig, type RollConfig } from "../../rules/checks/pool";
import { getRollRequest } from "../../rules/exchange/rolls";
import { getControlMode } from "../../rules/exchange/context";
import { reject } from "../../engine/workflow/workflow";
import type { DistanceSource } from "../../rules/space/distance-source";
import { getTemplatePath } from "../../foundry/system";
import { warn } from "../../foundry/text";
import { onGameChange } from "../chat";
import { listFightersOnHand, uniqueByActor, listTargetedFighters } from "../targeting";
import { readPool, type PoolSetup } from "../checks/pool-editor";
import { FormWindow } from "../api/form";
import { createDistanceSource, readGap } from "./distance";
import { highlightTokensOnHover } from "../../canvas/token-hover";
import { readImprovised } from "./improvise";
import { launchExchange } from "./launch";
import { buildExchangeStart, previewExchange, type ExchangeSetup } from "./start-setup";
import { prepareStartContext, type StartView } from "./start-context";

/** Takes who, how and why, the distance and the pool, and then starts the exchange and rolls. */
export class StartDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-start"],
    window: { title: "KTB.check.melee" },
    position: { width: 460, top: 30 },
    actions: { remove: StartDialog.#remove, improvise: StartDialog.#improvise },
  };

  static override PARTS = { form: { template: getTemplatePath("exchange/start") } };

  readonly #setup: ExchangeSetup;
  readonly #finish: (key: string | null) => void;
  #choice: RollConfig | null = null;
  readonly #fields = { improvised: "", severity: "" };
  #candidates: ActorRef[] = [];
  #sending = false;
  #drawnView = "";
  #unsubscribers: (() => void)[] = [];

  constructor(setup: ExchangeSetup, finish: (key: string | null) => void) {
    super();
    this.#setup = setup;
    this.#finish = finish;
  }

  /** Null for a goon whom the referee rolls for. */
  #getPool(context = previewExchange(this.#setup)): PoolSetup | null {
    const [starter] = context.exchange.fighters;
    const [character] = context.characters;
    const request = starter && getControlMode(context, starter) === "manual" && getRollRequest(context, starter);
    if (!request || !character) return null;
    const choice = this.#choice ?? request.choice;
    return { ...request, character, choice, weapons: !starter.bomb, onRefused: this.onRefused };
  }

  override async _prepareContext(): Promise<StartView> {
    const view = this.#prepareView();
    this.#drawnView = JSON.stringify(view);
    return view;
  }

  #prepareView(): StartView {
    const setup = this.#setup;
    const preview = previewExchange(setup);
    this.#candidates = listFightersOnHand().filter(({ actor }) => !setup.fighters.some((each) => each.actor === actor));
    const pool = this.#getPool(preview);
    return prepareStartContext({ setup, preview, pool, candidates: this.#candidates, fields: this.#fields });
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#focus();
    highlightTokensOnHover(this.element);
    this.element.addEventListener("change", (event) => this.#onChoice(event));
    const hook = Hooks.on("targetToken", (user, { document }, on) => {
      const fighter = user.isSelf && on && listTargetedFighters().find(({ token }) => token === document.uuid);
      if (fighter) this.#add(fighter);
    });
    this.#unsubscribers = [onGameChange(() => this.#redrawIfChanged()), () => Hooks.off("targetToken", hook)];
  }

  /** The menu disappears when nobody is left to add, and the focus must stay in the dialog. */
  override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const focused = content.matches(":focus-within");
    super._replaceHTML(result, content, options);
    if (focused && !content.matches(":focus-within")) this.#focus();
  }

  #focus(): void {
    this.element.querySelector<HTMLElement>(this.#setup.fighters.length > 1 ? "[type=submit]" : "[name=add]")?.focus();
  }

  override _onClose(options: object): void {
    super._onClose(options);
    for (const stop of this.#unsubscribers.splice(0)) stop();
    if (!this.#sending) this.#finish(null);
  }

  /** The menus that act when they are used, and are not read with the rest. */
  #onChoice(event: Event): void {
    const { name, value, dataset } = event.target as HTMLInputElement;
    const fighter = this.#setup.fighters[Number(dataset.seat)];
    const actor = fighter && findActor(fighter.actor);
    const candidate = name === "add" && value !== "" && this.#candidates[Number(value)];
    if (candidate) this.#add(candidate);
    if (name === "side" && fighter) fighter.side = Number(value);
    if (name === "control" && actor) void updateDocument(actor, { "system.control": value });
    if (name === "measure") this.#setup.ground = createDistanceSource(value as DistanceSource["by"]);
  }

  /** Redrawing would shut an open menu, so a change in the game redraws only if it shows here. */
  #redrawIfChanged(): void {
    if (JSON.stringify(this.#prepareView()) !== this.#drawnView) this.#redraw();
  }

  #redraw(): void {
    setTimeout(() => this.#unsubscribers.length > 0 && !this.#sending && void this.render());
  }

  #add(fighter: ActorRef): void {
    this.#setup.fighters = uniqueByActor([...this.#setup.fighters, { ...fighter, side: 1 }]);
    this.#redraw();
  }

  protected override read(): void {
    this.fill(this.#setup);
    this.fill(this.#fields);
    const pool = this.#getPool();
    if (pool) this.#choice = readPool(this.element, pool);
    const typed = this.field("gap");
    if (typed === undefined || this.field("measure") !== "table") return;
    const gap = readGap(typed);
    if (gap === null) this.onRefused();
    else this.#setup.ground = createDistanceSource("table", gap);
  }

  static #remove(this: StartDialog, _event: Event, { dataset }: HTMLElement): void {
    this.#setup.fighters.splice(Number(dataset.seat), 1);
    // With two left the side menu disappears, so they must be on opposite sides.
    const [starter, other, third] = this.#setup.fighters;
    if (other && !third && other.side === starter?.side) other.side += 1;
    this.#redraw();
  }

  static async #improvise(this: StartDialog): Promise<void> {
    this.read();
    const [starter] = this.#setup.fighters;
    const actor = starter && findActor(starter.actor);
    const improvised = readImprovised(this.#fields);
    if (!actor || !improvised) return;
    await updateDocument(actor, { "system.improvised": improvised });
    starter.weapon = IMPROVISED;
    const pool = this.#getPool();
    if (pool) this.#choice = { ...chooseBestRollConfig(pool.character, "melee", IMPROVISED), extra: pool.choice.extra };
    this.#fields.improvised = "";
    this.#redraw();
  }

  protected override async proceed(): Promise<void> {
    if (this.#sending) return;
    const [starter, other] = this.#setup.fighters;
    if (!starter || !other) return warn(reject("exchange.noFoe"));
    const choice = (this.#getPool() && this.#choice) ?? undefined;
    if (choice) starter.weapon = choice.weapon;
    this.#sending = true;
    const key = await launchExchange(buildExchangeStart(this.#setup), { choice, private: this.#setup.private });
    // After a rejection the dialog stays, with all that was typed.
    if (key === null && this.#unsubscribers.length > 0) {
      this.#sending = false;
      return;
    }
    this.#finish(key);
    await this.close({ animate: false });
  }
}
