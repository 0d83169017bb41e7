import { actorAt } from "../../documents/views";
import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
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
import { t } from "../../text";
import { launch, rollOwn } from "../attack/launch";
import { answersForActor } from "../cards";
import { PartyDialog } from "../party/dialog";
import { nameOf, secrecyOf } from "../targeting";
import { poolContext, readPool, type PoolSetup } from "../roll/pool-editor";
import { DURABILITY, breakables } from "./things";

/** Whoever answers for the fighter rolls at once, if it is they who started it. */
export function strikeAt(start: DestructionStart): Promise<boolean> {
  const { who } = start;
  const roll = (action: Parameters<typeof rollOwn>[0]): unknown =>
    answersForActor(who.actor) && rollOwn(action, DESTRUCTION);
  return launch(destructionProcedure, start, roll, secrecyOf([who]));
}

export class DestructionDialog extends PartyDialog {
  static override PARTS = { form: { template: templatePath("hazards/destruction-dialog") } };

  readonly #who: ActorRef;
  readonly #character: Character;
  #thing: Thing = { name: "", durability: DURABILITY.blank };
  /** Null for bare hands. */
  #tool: string | null;
  #choice: Choice;

  constructor(who: ActorRef, character: Character) {
    super([who], []);
    this.#who = who;
    this.#character = character;
    this.#tool = toolsOf(character).find(({ smashing }) => smashing)?.id ?? null;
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
    const things = breakables(actorAt(this.#who.actor));
    return !item || things.some((thing) => thing.item === item) ? things : [this.#thing, ...things];
  }

  protected override whyNot(): Refusal | null {
    if (!actorAt(this.#who.actor)?.isOwner) return refuse("notOwner");
    const plan = planDestruction(this.#start, world, game.user.isGM);
    return isRefusal(plan) ? plan : null;
  }

  protected override read(): void {
    const typed = { name: "", durability: this.#thing.item ? DURABILITY.blank : this.#thing.durability };
    this.fill(typed, { durability: DURABILITY });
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
    const loss = durabilityLoss(1, tool);
    const demand = Math.ceil(this.#thing.durability / loss);
    const pool = poolContext({ ...this.#pool, demand });
    return { ...this.#start, things: this.#things, tools, loss, demand, pool, footer: this.footer() };
  }
}
