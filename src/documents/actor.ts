import { endLapsedHolds } from "../rules/character/apply-wounds";
import { isStatus, listStatuses, switchStatus, type Status } from "../rules/character/statuses";
import { getPath } from "../engine/workflow/paths";
import { isRejection, reject } from "../engine/workflow/workflow";
import { getSystemPath } from "../foundry/system";
import { warn } from "../foundry/text";
import { addEditReceipt } from "./edit-receipt";
import { editByRule } from "./edit";
import { forgetActorSnapshot } from "./live-documents";
import { listCreatableTypes, getRuleSetPortrait, getRuleSetStatuses } from "./rule-sets";
import { applyEffectStatuses, findImposingEffect, reconcileStatuses, getStatusEffectId } from "./statuses";
import { snapshotActor, snapshotCharacter } from "./actor-snapshots";
import { updateDocument } from "./write";

const PORTRAITS: Record<string, string> = {
  wanderer: "portraits/meditation.svg",
  goon: "portraits/bandit.svg",
  stash: "portraits/knapsack.svg",
};

/** One user may be connected twice, so a request names the tab that made it, and that tab alone follows it up. */
const TAB = foundry.utils.randomID();

function markAsFromThisTab(options: object): void {
  Object.assign(options, { ktbTab: TAB });
}

function isFromThisTab(options: object): boolean {
  return getPath(options, "ktbTab") === TAB;
}

function getTokenDefaults(type: string): Record<string, unknown> {
  const { TOKEN_DISPLAY_MODES: shown, TOKEN_DISPOSITIONS: sides } = CONST;
  if (type === "wanderer") {
    return {
      actorLink: true,
      disposition: sides.FRIENDLY,
      displayName: shown.HOVER,
      displayBars: shown.OWNER,
      "sight.enabled": true,
    };
  }
  if (type === "stash") return { actorLink: true, disposition: sides.NEUTRAL, displayName: shown.HOVER };
  return type === "goon"
    ? { actorLink: false, disposition: sides.HOSTILE, displayName: shown.HOVER, displayBars: shown.OWNER }
    : {};
}

export class SystemActor extends Actor {
  static override createDialog(
    ...[data, operation, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const types = listCreatableTypes("Actor", options?.types ?? this.TYPES);
    return super.createDialog(data, operation, { ...options, types: types as never });
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const portrait = PORTRAITS[data?.type ?? ""] ?? getRuleSetPortrait(data?.type);
    if (!portrait) return super.getDefaultArtwork(data);
    return { img: getSystemPath(portrait), texture: { src: getSystemPath(portrait) } };
  }

  override prepareData(): void {
    super.prepareData();
    forgetActorSnapshot(this);
  }

  /** Foundry applies Active Effects here, before any data is derived. */
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    applyEffectStatuses(this);
  }

  /** Our statuses follow from the actor's data, so the token HUD and the tracker write the data. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const imposing = isStatus(id) && findImposingEffect(this, id);
    if (imposing) return options?.active ? true : void warn(reject("followsFromEffect", { name: imposing.name }));
    const character = snapshotCharacter(this);
    const ruled = getRuleSetStatuses(this.type);
    const was = ruled && isStatus(id) ? ruled.of(snapshotActor(this))[id] : undefined;
    if (ruled && was !== undefined) {
      await updateDocument(this, ruled.switched(snapshotActor(this), id as Status, options?.active ?? !was));
      await reconcileStatuses(this);
      return this.effects.get(getStatusEffectId(id as Status)) ?? false;
    }
    if (!character || !isStatus(id)) return super.toggleStatusEffect(id, options);
    const on = options?.active ?? !listStatuses(character).includes(id);
    const changes = switchStatus(character, id, on);
    if (isRejection(changes)) return void warn(changes);
    await editByRule(this, (batch) => {
      for (const [path, value] of Object.entries(changes)) batch.set(this.uuid, path, value);
      if (id === "dead") endLapsedHolds(batch, this.uuid);
    });
    await reconcileStatuses(this);
    return on && (this.effects.get(getStatusEffectId(id)) ?? true);
  }

  /**
   * Foundry would store what an Active Effect lends along with the edit, and stops a bar at 0. So those two cases go
   * to it as a plain number, which only the field's own minimum stops.
   */
  override modifyTokenAttribute(name: string, value: number, isDelta = false, isBar = true): Promise<this | undefined> {
    const path = isBar ? `${name}.value` : name;
    const shown = Number(getPath(this.system, path));
    const wanted = isDelta ? shown + value : value;
    if (path === "flame.value") {
      // Free Flame is derived: the bar burns it, or gives it back.
      const burnt = Number(getPath(this._source.system, "flame.burnt")) + shown - Math.max(0, wanted);
      return super.modifyTokenAttribute("flame.burnt", Math.max(0, burnt), false, false);
    }
    const isAltered = getPath(this.overrides, `system.${path}`) !== undefined;
    if (!isAltered && wanted >= 0) return super.modifyTokenAttribute(name, value, isDelta, isBar);
    const lent = isAltered ? shown - Number(getPath(this._source.system, path)) : 0;
    const most = isBar ? Number(getPath(this.system, `${name}.max`)) : Infinity;
    return super.modifyTokenAttribute(path, Math.min(wanted, most) - lent, false, false);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data, options] = args;
    markAsFromThisTab(options);
    const unset = Object.entries(getTokenDefaults(this.type)).filter(
      ([path]) => getPath(data.prototypeToken, path) === undefined,
    );
    this.updateSource(Object.fromEntries(unset.map(([path, value]) => [`prototypeToken.${path}`, value])));
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    markAsFromThisTab(options);
    if (options.recursive !== false) addEditReceipt(this, changes);
  }

  protected override _onCreate(...args: Parameters<Actor["_onCreate"]>): void {
    super._onCreate(...args);
    if (isFromThisTab(args[1]) && !this.pack) void reconcileStatuses(this);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    if (isFromThisTab(args[1])) void reconcileStatuses(this);
  }
}
