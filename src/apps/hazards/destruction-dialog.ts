import { actorAt } from "../../documents/views";
import { world } from "../../referee";
import { labelOf, type Who } from "../../rules/aftermath/party";
import { characterOf, type Character } from "../../rules/character/character";
import { bestChoice, type Choice } from "../../rules/checks/pool";
import {
  DESTRUCTION,
  destructionProcedure,
  durabilityLoss,
  planDestruction,
  toolsOf,
} from "../../rules/hazards/destruction";
import type { DestructionStart } from "../../rules/hazards/destruction";
import type { Thing } from "../../rules/hazards/things";
import { isRefusal, refuse, type Refusal } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { plural, t } from "../../text";
import { launch, rollOwn } from "../attack/launch";
import { answersForActor } from "../cards";
import { PartyDialog, whyMalformed } from "../party/dialog";
import { nameOf, secrecyOf, type PartyOptions } from "../party/people";
import { poolContext, readPool, type PoolSetup } from "../roll/pool-editor";
import { breakables, durabilityRule, thingOf, thingOptions } from "./things";

export interface DestroyOptions extends PartyOptions {
  /** An Item with Durability. Without one, the thing is just a `name` and a `durability`. */
  item?: Item.Implementation;
  name?: string;
  durability?: number;
  /** The id of a weapon or Smashing gear, or null for bare hands. By default a Smashing tool, if there is one. */
  tool?: string | null;
}

/** Whoever answers for the fighter rolls at once, if it is they who started it. */
export function strikeAt(start: DestructionStart): Promise<boolean> {
  const { who } = start;
  const roll = (action: Parameters<typeof rollOwn>[0]): unknown =>
    answersForActor(who.actor) && rollOwn(action, DESTRUCTION);
  return launch(destructionProcedure, start, roll, secrecyOf([who]));
}

export class DestructionDialog extends PartyDialog {
  static override PARTS = { form: { template: templatePath("hazards/destruction-dialog") } };

  readonly #who: Who;
  readonly #character: Character;
  #thing: Thing;
  #tool: string | null;
  #choice: Choice;

  constructor(who: Who, character: Character, { item, name = "", durability = 3, tool }: DestroyOptions) {
    super([who], []);
    this.#who = who;
    this.#character = character;
    this.#thing = item ? thingOf(item) : { name, durability };
    this.#tool = tool === undefined ? (toolsOf(character).find(({ smashing }) => smashing)?.id ?? null) : tool;
    this.#choice = bestChoice(character, "plain");
  }

  override get title(): string {
    return `${t("KTB.destruction.title")}: ${nameOf(this.#who)}`;
  }

  get #start(): DestructionStart {
    return { who: this.#who, thing: this.#thing, tool: this.#tool, choice: this.#choice };
  }

  get #pool(): PoolSetup {
    const character = characterOf(world.actor(this.#who.actor)) ?? this.#character;
    return { character, kind: "plain", choice: this.#choice, onRefused: this.onRefused };
  }

  get #things(): Thing[] {
    const { item } = this.#thing;
    const things = breakables([actorAt(this.#who.actor)]);
    return !item || things.some((thing) => thing.item === item) ? things : [this.#thing, ...things];
  }

  protected override whyNot(): Refusal | null {
    if (!actorAt(this.#who.actor)?.isOwner) return refuse("notOwner");
    const plan = whyMalformed(destructionProcedure, this.#start) ?? planDestruction(this.#start, world, game.user.isGM);
    return isRefusal(plan) ? plan : null;
  }

  protected override read(): void {
    const durability = this.number("durability", this.#thing.durability, durabilityRule()) ?? 3;
    const typed = { name: labelOf(this.field("name") ?? ""), durability };
    this.#thing = this.#things.find(({ item }) => item === this.field("thing")) ?? typed;
    this.#tool = this.field("tool") || null;
    this.#choice = readPool(this.element, this.#pool);
  }

  protected override send(): Promise<boolean> {
    return strikeAt(this.#start);
  }

  override async _prepareContext(): Promise<object> {
    const tools = toolsOf(this.#pool.character);
    const tool = tools.find(({ id }) => id === this.#tool) ?? null;
    const demand = Math.ceil(this.#thing.durability / durabilityLoss(1, tool));
    return {
      thing: this.#thing,
      things: thingOptions(this.#things, this.#thing.item),
      tools: tools.map(({ id, name, smashing }) => ({
        value: id,
        label: smashing ? t("KTB.destruction.smashing", { name }) : name,
        selected: id === this.#tool,
      })),
      hint: t("KTB.destruction.hint", { loss: durabilityLoss(1, tool), strikes: plural("KTB.common.strikes", demand) }),
      pool: poolContext({ ...this.#pool, demand }),
      footer: this.footer(t("KTB.destruction.strike")),
    };
  }
}
