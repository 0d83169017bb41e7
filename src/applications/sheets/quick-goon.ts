import { MAX_GROUP, MAX_QUICK_POOL, createGoonWithPool, numberGroupNames } from "../../rules/character/quick-goon";
import { TEMPERAMENTS, type WeaponData } from "../../rules/character/types";
import { readNumber } from "../../rules/character/read-number";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { inform, t, warn } from "../../foundry/text";
import { buildSelectOptions, type SelectOption } from "../api/options";
import { SystemWindow } from "../api/window";
import { placeGroup, getViewedScene } from "./place-group";
import { getInputLabel } from "./save-field";

interface QuickGoonContext {
  count: number;
  /** A new goon is made, where otherwise an existing one is copied. */
  isNew?: boolean;
  weapons?: SelectOption[];
  temperaments?: SelectOption[];
  hasScene?: boolean;
}

/** Every weapon in the world and in the compendia, by uuid. */
async function listWeaponOptions(): Promise<SelectOption[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex()));
  const entries = [...game.items.contents, ...indexes.flatMap((index) => [...index.values()])] as {
    uuid: string;
    name: string;
    type?: string;
  }[];
  const weapons = entries.filter(({ type }) => type === "weapon").sort((a, b) => a.name.localeCompare(b.name));
  return weapons.map(({ uuid, name }) => ({ value: uuid, label: name, selected: false }));
}

/** Makes a goon from a name, a pool and a weapon, or takes one that exists, and puts a numbered group of them in play. */
class QuickGoon extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ktb-quick-goon"],
    position: { width: 380 },
    form: { handler: QuickGoon.#submit },
  };

  static override PARTS = { form: { template: getTemplatePath("sheets/quick-goon") } };

  readonly #original: Actor.Implementation | null;
  #busy = false;

  constructor(original: Actor.Implementation | null) {
    super();
    this.#original = original;
  }

  override get title(): string {
    return this.#original ? `${t("KTB.quickGoon.group")}: ${this.#original.name}` : t("KTB.quickGoon.title");
  }

  override async _prepareContext(): Promise<QuickGoonContext> {
    if (this.#original) return { count: 3 };
    const temperaments = buildSelectOptions(TEMPERAMENTS, TEMPERAMENTS[0], "KTB.sheet.temperament.");
    return {
      isNew: true,
      count: 1,
      weapons: await listWeaponOptions(),
      temperaments,
      hasScene: getViewedScene() !== null,
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector("input")?.select();
  }

  #findInput(name: string): HTMLInputElement | null {
    return this.element.querySelector(`[name=${name}]`);
  }

  /** Null, after a warning, when the field cannot be read. */
  #readCount(name: string, max: number): number | null {
    const input = this.#findInput(name);
    const value = readNumber(input?.value ?? "", {
      label: input ? getInputLabel(input) : "",
      min: 1,
      max,
      integer: true,
    });
    if (!isRejection(value)) return value;
    warn(value);
    input?.focus();
    return null;
  }

  async #readNewGoon(): Promise<{ name: string; type: "goon"; system: object; items: object[] } | null> {
    const name = this.#findInput("name")?.value.trim();
    if (!name) warn(reject("nameMissing"));
    const pool = name ? this.#readCount("pool", MAX_QUICK_POOL) : null;
    if (!name || pool === null) return null;
    const uuid = this.#findInput("weapon")?.value;
    const weapon = uuid ? ((await foundry.utils.fromUuid(uuid)) as Item.Implementation | null)?.toObject() : null;
    const weaponData = weapon?.system as WeaponData | undefined;
    const system = {
      ...createGoonWithPool(pool, weaponData ?? null),
      temperament: this.#findInput("temperament")?.value,
    };
    const items = weapon ? [{ ...weapon, folder: null, system: { ...weaponData, readied: true, lost: false } }] : [];
    return { name, type: "goon", system, items };
  }

  async #createGoons(): Promise<string[] | null> {
    const count = this.#readCount("count", MAX_GROUP);
    const scene = getViewedScene();
    if (count === null) return null;
    if (this.#original) return scene && placeGroup(this.#original, scene, count);
    const data = await this.#readNewGoon();
    if (!data) return null;
    const placed = scene && this.#findInput("place")?.checked;
    const names = placed
      ? [data.name]
      : numberGroupNames(
          data.name,
          count,
          game.actors.map(({ name }) => name),
        );
    const [actor] = await Actor.implementation.createDocuments(
      names.map((name) => ({ ...structuredClone(data), name })) as never[],
    );
    if (!actor) return null;
    return placed ? placeGroup(actor, scene, count) : names;
  }

  static async #submit(this: QuickGoon): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const names = await this.#createGoons().finally(() => (this.#busy = false));
    if (!names) return;
    inform(t("KTB.quickGoon.made", { names: names.join(", ") }));
    await this.close({ animate: false });
  }
}

/** Opens the quick goon dialog. Given a goon of the world, it only asks how many to place on the scene. */
export async function promptQuickGoon(original: Actor.Implementation | null = null): Promise<void> {
  if (!game.user.isGM) return warn(t("KTB.quickGoon.gmOnly"));
  if (original && !getViewedScene()) return warn(t("KTB.quickGoon.noScene"));
  await new QuickGoon(original).render({ force: true });
}
