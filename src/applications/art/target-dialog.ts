import { getTemplatePath } from "../../foundry/system";
import { plural, t } from "../../foundry/text";
import type { Art } from "../../rules/effects/kinds";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { FormWindow } from "../api/form";
import { buildFighterOptions, listCandidates } from "../targeting";

interface TargetDialogView {
  hint: string;
  party: { value: number; label: string; selected: boolean }[];
  submit: string;
}

/** Asks whom an art is for, when its user has targeted nobody. */
export class ArtTargetDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 380 } };
  static override PARTS = { form: { template: getTemplatePath("art/targets") } };

  readonly #art: Art;
  readonly #people: ActorRef[];
  readonly #send: (targets: ActorRef[]) => Promise<unknown>;
  #chosen: number[] = [];

  /** `send` resolves to something truthy if the art was accepted. */
  constructor(user: ActorRef, art: Art, send: (targets: ActorRef[]) => Promise<unknown>) {
    super();
    this.#art = art;
    this.#people = [...listCandidates(user).map(({ who }) => who), user];
    this.#send = send;
  }

  override get title(): string {
    return this.#art.name;
  }

  /** Ticking one more than the art takes gives up the earliest choice. */
  protected override read(): void {
    const { count, area } = this.#art.system.target;
    const boxes = this.element.querySelectorAll<HTMLInputElement>("[name=party]:checked");
    const ticked = [...boxes].map(({ value }) => Number(value));
    const chosen = [...new Set([...this.#chosen.filter((index) => ticked.includes(index)), ...ticked])];
    this.#chosen = area === "none" ? chosen.slice(-count) : chosen;
  }

  protected override async proceed(): Promise<void> {
    if (await this.#send(this.#chosen.flatMap((index) => this.#people[index] ?? []))) await this.close();
  }

  override async _prepareContext(): Promise<TargetDialogView> {
    const { count, area } = this.#art.system.target;
    return {
      hint: area === "none" ? plural("KTB.art.targets.choose", count) : t("KTB.art.targets.area"),
      party: buildFighterOptions(this.#people).map((each) => ({
        ...each,
        selected: this.#chosen.includes(each.value),
      })),
      submit: t("KTB.art.targets.submit"),
    };
  }
}
