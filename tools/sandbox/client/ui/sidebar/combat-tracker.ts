import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-application";
import type { RenderOptions } from "../api/options";
import { canvas } from "../canvas/canvas";
import { batched, escape } from "../dom";
import { classOf, type Combat, type Combatant, type Data, host, onChange, shownEffects, type TokenDoc } from "../host";
import { menuEntry, type MenuEntry } from "../ux/context-menu";
import { AbstractSidebarTab } from "./tab";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  #chosen: Combat | null = null;

  get combats(): Combat[] {
    return host.game.combats.contents.filter(({ scene }) => !scene || scene === canvas.scene);
  }

  get viewed(): Combat | null {
    const { combats } = this;
    return (
      combats.find((combat) => combat.active) ?? combats.find((combat) => combat === this.#chosen) ?? combats[0] ?? null
    );
  }

  set viewed(combat: Combat | null) {
    this.#chosen = combat;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = batched(() => this.render());
    // An actor's own data does not redraw the tracker: only its effects do.
    onChange(["Combat", "Combatant", "ActiveEffect"], redraw);
    host.Hooks.on("canvasReady", redraw);
    host.Hooks.on("hoverToken", (token: { document: TokenDoc }, hover: boolean) => {
      const combatant = this.viewed?.turns.find(({ tokenId }) => tokenId === token.document.id);
      if (combatant) this.hoverCombatant(combatant, hover);
    });
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant", {
      hookName: "getCombatantContextOptions",
    });
    this.element.addEventListener("dblclick", (event) => {
      // On a row's buttons too, as Foundry's issue 12036 reports.
      const actor = this.#combatantAt(event.target as HTMLElement)?.actor;
      if (actor?.testUserPermission(host.game.user, "OBSERVER")) void actor.sheet?.render({ force: true });
    });
  }

  override async _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(id, context, options);
    if (id === "header" || id === "footer") await this._prepareCombatContext(context, options);
    if (id === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    const control = Boolean(combat?.combatant?.isOwner);
    Object.assign(context, { combat, combats, control, hasCombat: combat !== null, displayCycle: combats.length > 1 });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = (context.turns = []);
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, initiative, isDefeated, isOwner, actor } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = shownEffects(actor).map((effect) => ({ name: effect.name, img: effect.img }));
    const effects = { icons, tooltip: icons.map((icon) => escape(icon.name)).join(", ") };
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isDefeated,
      isOwner,
      active,
      css,
      effects,
      canPing: false,
      resource: null,
    };
  }

  _getEntryContextOptions(): MenuEntry[] {
    const { isGM } = host.game.user;
    return [
      menuEntry("Clear Initiative", isGM, (row) => this.#combatantAt(row)?.update({ initiative: null })),
      menuEntry("Remove Combatant", isGM, (row) => this.#combatantAt(row)?.delete()),
    ];
  }

  #combatantAt(element: HTMLElement): Combatant | undefined {
    return this.viewed?.combatants.get(element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  /** Any other action on a `.combat-control` calls the Combat's method of that name. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const { action = "", combatId = "" } = target.dataset;
    const combatant = this.#combatantAt(target);
    if (event.button !== 0) return;
    if (action === "createCombat") void this._onCombatCreate();
    else if (action === "cycleCombat") void host.game.combats.get(combatId)?.activate();
    else if (target.matches(".combat-control")) (this.viewed as unknown as Record<string, () => unknown>)[action]?.();
    else if (!combatant) return;
    else if (action === "activateCombatant") this._onCombatantMouseDown(event, target);
    else if (action === "toggleHidden") void this._onToggleHidden(combatant);
    else if (action === "toggleDefeated") void this._onToggleDefeatedStatus(combatant);
    else if (action === "rollInitiative") void this._onRollInitiative(combatant);
  }

  /** It gives `create` no data, and `createDocuments` gets that as it is. */
  async _onCombatCreate(): Promise<void> {
    await ((await classOf("Combat").create()) as Combat).activate();
  }

  /** The id is read from the element that bears the action, as on Foundry's own rows. */
  _onCombatantMouseDown(_event: MouseEvent, target: HTMLElement): void {
    canvas.tokens?.get(this.viewed?.combatants.get(target.dataset.combatantId ?? "")?.tokenId ?? "")?.control();
  }

  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(host.CONFIG.specialStatusEffects.DEFEATED ?? "", {
      active,
      overlay: true,
    });
  }

  async _onRollInitiative(combatant: Combatant): Promise<unknown> {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  /** Only the first row with that id is marked, whether it is shown or not (foundryvtt#13650). */
  hoverCombatant({ id }: Combatant, hover: boolean): void {
    this.element.querySelector(`.combatant[data-combatant-id="${id}"]`)?.classList.toggle("hover", hover);
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}
