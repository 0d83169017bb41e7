import { onMapClick } from "../../canvas/pick-point";
import { listItems } from "../../documents/library";
import type { Point } from "../../engine/workflow/snapshot";
import { MAX_GROUP, MAX_QUICK_POOL, createGoonWithPool, numberGroupNames } from "../../rules/character/quick-goon";
import { CONTROLS, GIVING_UP, SKILLS, TEMPERAMENTS, type WeaponData } from "../../rules/character/types";
import { readNumber } from "../../rules/character/read-number";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { compareNames, inform, joinLabel, joinWithCommas, t, warn } from "../../foundry/text";
import { buildSelectOptions, type SelectOption } from "../api/options";
import { SystemWindow } from "../api/window";
import { chooseGoonPortrait } from "./goon-portraits";
import { ENTRANCES, placeGroup, getViewedScene } from "./place-group";
import { getInputLabel } from "./save-field";

interface QuickGoonContext {
  count: number;
  /** A new goon is made, where otherwise an existing one is copied. */
  isNew?: boolean;
  weapons?: SelectOption[];
  temperaments?: SelectOption[];
  skills?: SelectOption[];
  controls?: SelectOption[];
  thresholds?: SelectOption[];
  entrances: SelectOption[];
  hasScene: boolean;
}

interface NewGoon {
  name: string;
  type: "goon";
  img: string;
  prototypeToken: object;
  system: object;
  items: object[];
}

/** Every weapon in the world and in the compendia, by uuid. */
async function listWeaponOptions(): Promise<SelectOption[]> {
  const weapons = (await listItems()).filter(({ type }) => type === "weapon").sort(compareNames);
  return weapons.map(({ uuid, name }) => ({ value: uuid, label: name, selected: false }));
}

/** Makes a goon from a name, a pool and a weapon, or takes one that exists, and puts a numbered group of them in play. */
class QuickGoon extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ktb-quick-goon"],
    // To one side, so that the map can be clicked.
    position: { width: 380, left: 110, top: 60 },
    actions: { pick: QuickGoon.#togglePicking },
    form: { handler: QuickGoon.#submit },
  };

  static override PARTS = { form: { template: getTemplatePath("sheets/quick-goon") } };

  readonly #original: Actor.Implementation | null;
  #busy = false;
  /** Set while the next click on the map places the group. */
  #picking: AbortController | null = null;

  constructor(original: Actor.Implementation | null) {
    super();
    this.#original = original;
  }

  override get title(): string {
    return this.#original ? joinLabel(t("KTB.quickGoon.group"), this.#original.name) : t("KTB.quickGoon.title");
  }

  override async _prepareContext(): Promise<QuickGoonContext> {
    const entrances = buildSelectOptions(ENTRANCES, "shown", "KTB.goon.entrance.");
    if (this.#original) return { count: this.#original.prototypeToken.actorLink ? 1 : 3, entrances, hasScene: true };
    const temperaments = buildSelectOptions(TEMPERAMENTS, TEMPERAMENTS[0], "KTB.sheet.temperament.");
    return {
      isNew: true,
      count: 1,
      weapons: await listWeaponOptions(),
      temperaments,
      skills: buildSelectOptions(SKILLS, "trained", "KTB.goon.skill."),
      controls: buildSelectOptions(CONTROLS, "suggested", "KTB.sheet.control."),
      thresholds: buildSelectOptions(GIVING_UP, "dire", "KTB.goon.givesUp."),
      entrances,
      hasScene: getViewedScene() !== null,
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLInputElement>("input[type=text]")?.select();
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#picking?.abort();
  }

  get #isNamed(): boolean {
    return !!this.element.querySelector("[name=kind][value=named]:checked");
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

  async #readNewGoon(): Promise<NewGoon | null> {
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
      skill: this.#findInput("skill")?.value,
      control: this.#findInput("control")?.value,
      givesUp: this.#isNamed ? "morale" : this.#findInput("givesUp")?.value,
    };
    const items = weapon ? [{ ...weapon, folder: null, system: { ...weaponData, readied: true, lost: false } }] : [];
    const img = chooseGoonPortrait(
      weaponData ?? null,
      this.#isNamed,
      game.actors.map((actor) => actor.img),
    );
    return {
      name,
      type: "goon",
      img,
      prototypeToken: { actorLink: this.#isNamed, texture: { src: img } },
      system,
      items,
    };
  }

  async #createGoons(point?: Point): Promise<string[] | null> {
    const count = this.#isNamed ? 1 : this.#readCount("count", MAX_GROUP);
    const scene = getViewedScene();
    if (count === null) return null;
    const entrance = ENTRANCES.find((each) => each === this.#findInput("entrance")?.value) ?? "shown";
    const placement = { count, entrance, point };
    if (this.#original) return scene && placeGroup(this.#original, scene, placement);
    const data = await this.#readNewGoon();
    if (!data) return null;
    const placed = scene && (point ?? this.#findInput("place")?.checked);
    const names = placed
      ? [data.name]
      : numberGroupNames(
          data.name,
          count,
          game.actors.map(({ name }) => name),
        );
    const [actor] = await Actor.implementation.createDocuments(
      names.map((name) => ({ ...structuredClone(data), name })),
    );
    if (!actor) return null;
    const made = placed ? await placeGroup(actor, scene, placement) : names;
    // With no room for the group the GM tries again, which would make the goon a second time.
    if (!made) await actor.delete();
    return made;
  }

  static #togglePicking(this: QuickGoon, _event: Event, button: HTMLElement): void {
    this.#picking?.abort();
    this.#picking = this.#picking ? null : new AbortController();
    button.ariaPressed = String(!!this.#picking);
    button.textContent = t(this.#picking ? "KTB.goon.picking" : "KTB.goon.pick");
    if (this.#picking) onMapClick((point) => void this.#finish(point), this.#picking.signal);
  }

  static #submit(this: QuickGoon): Promise<void> {
    return this.#finish();
  }

  async #finish(point?: Point): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const names = await this.#createGoons(point).finally(() => (this.#busy = false));
    if (!names) return;
    inform(t("KTB.quickGoon.made", { names: joinWithCommas(names) }));
    await this.close({ animate: false });
  }
}

/** Opens the quick goon dialog. Given a goon of the world, it only asks how many to place on the scene. */
export async function promptQuickGoon(original: Actor.Implementation | null = null): Promise<void> {
  if (!game.user.isGM) return warn(t("KTB.quickGoon.gmOnly"));
  if (original && !getViewedScene()) return warn(t("KTB.quickGoon.noScene"));
  await new QuickGoon(original).render({ force: true });
}
