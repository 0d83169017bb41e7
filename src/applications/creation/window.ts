import { range, xor } from "es-toolkit";
import type { Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { describeRejection, t, warn } from "../../foundry/text";
import { world } from "../../referee";
import { getCampaignNumbers } from "../../rules/campaign/numbers";
import {
  MAX_PICKS,
  STEPS,
  dropMissing,
  listSpread,
  toggleRating,
  validateStep,
  type Draft,
  type Step,
  type Terms,
} from "../../rules/creation/draft";
import { rollEverything, rollPurse, rollStep } from "../../rules/creation/random";
import type { Catalogue } from "../../rules/growth/catalogue";
import type { ButtonView } from "../api/buttons";
import { FormWindow } from "../api/form";
import { pickItem } from "../api/sheet-extensions";
import { loadCatalogue } from "../growth/catalogue";
import { createLuck } from "./inspiration";
import { approveProposal, postProposal } from "./proposal";
import { loadDraft, saveDraft, type SavedDraft } from "./saved-draft";
import { prepareStep, type ChoiceList, type StepView } from "./steps";
import { prepareSummary, type SummaryView } from "./summary";

interface CreationView extends StepView {
  tabs: ButtonView[];
  lead: string;
  find: ButtonView | null;
  summary: SummaryView;
  warning: string | null;
  canUndoRoll: boolean;
  submit: string;
}

const WINDOW_ID = "ktb-creation";

/** Makes a Wanderer, step by step. */
export class CreationWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    position: { width: 900, height: 660 },
    window: { title: "KTB.creation.title", resizable: true },
    actions: {
      showStep: CreationWindow.#showStep,
      choose: CreationWindow.#choose,
      find: CreationWindow.#find,
      choosePortrait: CreationWindow.#choosePortrait,
      browse: CreationWindow.#browse,
      rollStep: CreationWindow.#rollStep,
      undoRoll: CreationWindow.#undoRoll,
      rollEverything: CreationWindow.#rollEverything,
    },
  };

  static override PARTS = {
    form: { template: getTemplatePath("creation/window"), scrollable: [".ktb-creation-step"] },
  };

  #saved = loadDraft();
  #catalogue: Catalogue = { sects: [], arts: [], goods: [] };
  #loading: Promise<void> | undefined;
  /** Why the last press of the main button went no further. */
  #warning: Rejection | null = null;
  #isSending = false;
  /** The draft as it was before the rolls since the last choice by hand. */
  #beforeRolls: Draft | null = null;

  get #terms(): Terms {
    return { catalogue: this.#catalogue, numbers: getCampaignNumbers(world) };
  }

  #save(changes: Partial<SavedDraft>): void {
    this.#saved = { ...this.#saved, ...changes };
    saveDraft(this.#saved);
  }

  async #change(draft: Partial<Draft>, step = this.#saved.step): Promise<void> {
    const isNewStep = step !== this.#saved.step;
    this.#save({ draft: { ...this.#saved.draft, ...draft }, step });
    if (this.#warning) this.#warning = isNewStep ? null : validateStep(step, this.#saved.draft, this.#terms);
    if (this.rendered) await this.render();
    if (isNewStep) this.element.querySelector(".ktb-creation-step")?.scrollTo(0, 0);
  }

  #changeByHand(draft: Partial<Draft>): Promise<void> {
    this.#beforeRolls = null;
    return this.#change(draft);
  }

  #changeByRoll(draft: Draft, step?: Step): Promise<void> {
    this.#beforeRolls ??= this.#saved.draft;
    return this.#change(draft, step);
  }

  async #load(): Promise<void> {
    this.#catalogue = await loadCatalogue();
    this.#save({ draft: rollPurse(dropMissing(this.#saved.draft, this.#terms), this.#terms, createLuck().die) });
  }

  override async _prepareContext(): Promise<CreationView> {
    await (this.#loading ??= this.#load());
    const [{ draft, step }, terms] = [this.#saved, this.#terms];
    const finish = t(game.user.can("ACTOR_CREATE") ? "KTB.creation.create" : "KTB.creation.send");
    return {
      ...prepareStep(step, draft, terms),
      tabs: STEPS.map((each) => ({
        label: t(`KTB.creation.step.${each}`),
        action: "showStep",
        cssClass: "ktb-chip",
        data: { page: each },
        pressed: each === step,
      })),
      lead: t(`KTB.creation.lead.${step}`),
      find: step === "sect" || step === "kit" ? { label: t("KTB.find.title"), action: "find", icon: "find" } : null,
      summary: prepareSummary(draft, terms),
      warning: this.#warning && describeRejection(this.#warning),
      canUndoRoll: this.#beforeRolls !== null,
      submit: step === STEPS.at(-1) ? finish : t("KTB.creation.onward"),
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => this.read());
    this.element.querySelector<HTMLElement>("[name=name]")?.focus();
  }

  protected override read(): void {
    const [name, concept] = [this.field("name"), this.field("concept")];
    if (name === undefined || concept === undefined) return;
    const attachments = range(MAX_PICKS)
      .slice(0, this.#terms.numbers.attachments)
      .map((index) => this.field(`attachment-${index}`) ?? "");
    this.#beforeRolls = null;
    this.#save({ draft: { ...this.#saved.draft, name, concept, attachments } });
  }

  protected override async proceed(): Promise<void> {
    const { draft, step } = this.#saved;
    const next = STEPS[STEPS.indexOf(step) + 1];
    if (next) return this.#change({}, next);
    const unfinished = STEPS.find((each) => validateStep(each, draft, this.#terms));
    if (!unfinished) return this.#send();
    this.#save({ step: unfinished });
    this.#warning = validateStep(unfinished, draft, this.#terms);
    await this.render();
  }

  /** A new card takes the place of one that the GM has not approved. */
  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      const { draft, card = "" } = this.#saved;
      if (!game.actors.has(card)) await game.messages.get(card)?.delete();
      const message = await postProposal(draft);
      if (!message?.id) return;
      this.#save({ card: message.id });
      if (game.user.can("ACTOR_CREATE")) await approveProposal(message);
      ui.chat.activate();
      await this.close({ animate: false });
    } finally {
      this.#isSending = false;
    }
  }

  static #showStep(this: CreationWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#change({}, dataset.page as Step);
  }

  static async #choose(this: CreationWindow, _event: Event, target: HTMLElement): Promise<void> {
    if (target.ariaDisabled === "true") return;
    const { list, choice } = target.dataset as { list: ChoiceList; choice: string };
    await this.#toggleChoice(list, choice);
  }

  /** What this step offers that is not chosen yet and can be, with the list that each would join. */
  #listOpenChoices(): Map<string, ChoiceList> {
    const { groups = [] } = prepareStep(this.#saved.step, this.#saved.draft, this.#terms);
    const open = groups.flatMap(({ list, choices }) =>
      choices.filter(({ isChosen, isDisabled }) => !isChosen && !isDisabled).map(({ id }) => [id, list] as const),
    );
    return new Map(open);
  }

  static #find(this: CreationWindow): Promise<void> {
    let offered = this.#listOpenChoices();
    return pickItem({
      purpose: t("KTB.find.forCreation"),
      label: t("KTB.find.choose"),
      accepts: ({ uuid }) => offered.has(uuid),
      pick: async ({ uuid, name }) => {
        const list = this.rendered ? this.#listOpenChoices().get(uuid) : undefined;
        if (list) await this.#toggleChoice(list, uuid);
        else warn(t("KTB.find.cannotChoose", { name }));
        offered = this.#listOpenChoices();
        return list !== undefined;
      },
    });
  }

  async #toggleChoice(list: ChoiceList, choice: string): Promise<void> {
    const { draft } = this.#saved;
    if (list === "sect") await this.#changeByHand({ sect: draft.sect === choice ? null : choice, arts: [] });
    else if (list === "arts" || list === "kit") await this.#changeByHand({ [list]: xor(draft[list], [choice]) });
    else await this.#changeByHand({ [list]: toggleRating(draft[list], choice, listSpread(list, this.#terms.numbers)) });
  }

  static #choosePortrait(this: CreationWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#changeByHand({ img: dataset.path ?? "" });
  }

  static async #browse(this: CreationWindow): Promise<void> {
    const callback = (img: string): void => void this.#changeByHand({ img });
    const current = this.#saved.draft.img;
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  }

  static #undoRoll(this: CreationWindow): Promise<void> {
    return this.#changeByHand(this.#beforeRolls ?? {});
  }

  static #rollStep(this: CreationWindow): Promise<void> {
    return this.#changeByRoll(rollStep(this.#saved.step, this.#saved.draft, this.#terms, createLuck()));
  }

  static #rollEverything(this: CreationWindow): Promise<void> {
    return this.#changeByRoll(rollEverything(this.#saved.draft, this.#terms, createLuck()), STEPS.at(-1));
  }
}

export async function openCreation(): Promise<void> {
  await (foundry.applications.instances.get(WINDOW_ID) ?? new CreationWindow()).render({ force: true });
}
