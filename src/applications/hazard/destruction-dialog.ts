import { compact } from "es-toolkit";
import { findActor } from "../../documents/actor-snapshots";
import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { toCharacter, type Character } from "../../rules/character/character";
import { chooseBestRollConfig, type RollConfig } from "../../rules/checks/pool";
import {
  DESTRUCTION,
  destructionWorkflow,
  getDurabilityLoss,
  planDestruction,
  listTools,
} from "../../rules/hazard/destruction";
import type { DestructionStart } from "../../rules/hazard/destruction";
import type { Thing } from "../../rules/hazard/things";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { joinLabel, t, plural } from "../../foundry/text";
import { answersForActor, postRun, rollPending } from "../chat";
import { PartyDialog } from "../attack/party-dialog";
import { getDisplayName, getPrivacyOption } from "../targeting";
import { preparePoolContext, readPool, type PoolSetup, type PoolView } from "../checks/pool-editor";
import { DURABILITY, listBreakableThings } from "./things";
import type { AttackFooterView } from "../attack/dialog";
import { createBlankOption, type InputView, type SelectView } from "../api/fields";
import { buildThingOptions, createDurabilityInput } from "./dialog-context";

interface DestructionDialogView {
  /** The Item to break, where there are any, and the tool. */
  selects: SelectView[];
  /** The name and Durability of something that is no Item. */
  inputs: InputView[];
  hint: string;
  pool: PoolView;
  footer: AttackFooterView;
}

/** Whoever answers for the fighter rolls at once, if it is they who started it. */
export function startDestruction(start: DestructionStart): Promise<boolean> {
  const { who } = start;
  return postRun(destructionWorkflow, start, {
    ...getPrivacyOption([who]),
    onPosted: (run) => answersForActor(who.actor) && rollPending(run, { id: DESTRUCTION }),
  });
}

export class DestructionDialog extends PartyDialog {
  static override PARTS = { form: { template: getTemplatePath("hazard/destruction-dialog") } };

  readonly #who: ActorRef;
  readonly #character: Character;
  #thing: Thing = { name: "", durability: DURABILITY.blank };
  /** Null for bare hands. */
  #tool: string | null;
  #choice: RollConfig;

  constructor(who: ActorRef, character: Character) {
    super([who], []);
    this.#who = who;
    this.#character = character;
    this.#tool = listTools(character).find(({ smashing }) => smashing)?.id ?? null;
    this.#choice = chooseBestRollConfig(character, "plain");
  }

  override get title(): string {
    return joinLabel(t("KTB.destruction.title"), getDisplayName(this.#who));
  }

  get #start(): DestructionStart {
    return { who: this.#who, thing: this.#thing, tool: this.#tool, choice: this.#choice };
  }

  get #pool(): PoolSetup {
    const character = toCharacter(world.actor(this.#who.actor)) ?? this.#character;
    return { character, kind: "plain", choice: this.#choice, onRefused: this.onRefused };
  }

  get #things(): Thing[] {
    const { item } = this.#thing;
    const things = listBreakableThings(findActor(this.#who.actor));
    return !item || things.some((thing) => thing.item === item) ? things : [this.#thing, ...things];
  }

  protected override validate(): Rejection | null {
    if (!findActor(this.#who.actor)?.isOwner) return reject("notOwner");
    const plan = planDestruction(this.#start, world, game.user.isGM);
    return isRejection(plan) ? plan : null;
  }

  protected override read(): void {
    const typed = { name: "", durability: this.#thing.item ? DURABILITY.blank : this.#thing.durability };
    this.fill(typed, { durability: DURABILITY });
    this.#thing = this.#things.find(({ item }) => item === this.field("thing")) ?? typed;
    this.#tool = this.field("tool") || null;
    this.#choice = readPool(this.element, this.#pool);
  }

  protected override send(): Promise<boolean> {
    return startDestruction(this.#start);
  }

  #prepareThingSelect(): SelectView | null {
    const things = buildThingOptions(this.#things, this.#thing.item);
    if (things.length === 0) return null;
    const options = [createBlankOption(t("KTB.destruction.other")), ...things];
    return { name: "thing", label: t("KTB.destruction.thing"), options };
  }

  #prepareToolSelect(): SelectView {
    const tools = listTools(this.#pool.character).map(({ id, name, smashing }) => ({
      value: id,
      label: smashing ? t("KTB.destruction.smashing", { name }) : name,
      selected: id === this.#tool,
    }));
    const options = [createBlankOption(t("KTB.common.emptyHand")), ...tools];
    return { name: "tool", label: t("KTB.destruction.tool"), options };
  }

  override async _prepareContext(): Promise<DestructionDialogView> {
    const { item, name, durability } = this.#thing;
    const tool = listTools(this.#pool.character).find(({ id }) => id === this.#tool) ?? null;
    const loss = getDurabilityLoss(1, tool);
    const demand = Math.ceil(durability / loss);
    const nameInput: InputView = {
      name: "name",
      label: t("KTB.destruction.name"),
      value: name,
      maxLength: 80,
      placeholder: t("KTB.destruction.nameHint"),
    };
    return {
      selects: compact([this.#prepareThingSelect(), this.#prepareToolSelect()]),
      inputs: item ? [] : [nameInput, createDurabilityInput(durability)],
      hint: t("KTB.destruction.hint", { loss, strikes: plural("KTB.common.strikes", demand) }),
      pool: preparePoolContext({ ...this.#pool, demand }),
      footer: this.footer(t("KTB.destruction.strike")),
    };
  }
}
