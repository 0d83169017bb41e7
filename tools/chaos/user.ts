import type { Action } from "../../src/referee/core/action";
import type { Outcome } from "../../src/referee/core/outbox";
import type { Command } from "../../src/referee/core/protocol";
import * as requests from "../../src/referee/core/requests";
import { dueSeals } from "../../src/referee/core/seal";
import { keptSecret } from "../../src/referee/core/vault";
import { isRefusal, type Refusal } from "../../src/rules/procedure/procedure";
import { CLOCK } from "../../src/rules/procedure/world";
import type { Game, Move, Opening, Player } from "./game";
import type { Page } from "./page";

/** One thing that a user asked of the referee, and what they were told. */
export interface Asked {
  /** Known once it has been sent. */
  id?: string;
  answer?: Refusal | null;
  /** A start with a key of its own, which succeeds with no entry if another has used that key. */
  shared: boolean;
}

export interface Script {
  game: Game;
  asked: Asked[];
  /** How many more actions and undos the users may ask for. */
  starts: number;
  undos: number;
  /** How many more actions everyone may walk away from, and the keys of those that they have. */
  abandons: number;
  abandoned: Set<string>;
  windingUp: boolean;
}

/** Whether nobody will touch this action now. Most are taken up again as the run ends. */
export function isAbandoned({ game, abandoned, windingUp }: Script, { key, procedure }: Action): boolean {
  return abandoned.has(key) && (!windingUp || (game.leftForGood ?? []).includes(procedure.kind));
}

/** The GM is likeliest to take back what has moved the clock. */
function undoOdds({ consequences, landings }: Action): number {
  if (consequences.some(({ uuid }) => uuid === CLOCK.uuid)) return 5;
  return landings.length > 0 ? 12 : 80;
}

/** The person at one tab. They act on what that tab shows, after a moment's thought. */
export class User {
  #thinking = false;
  /** What they wait to hear about, by the action's key; "" for a start. They ask one thing of each at a time. */
  readonly #waiting = new Map<string, Asked>();
  /** When they last rolled for each request. */
  readonly #rolled = new Map<string, number>();

  constructor(
    readonly page: Page,
    private readonly script: Script,
  ) {
    page.onChange = () => this.#think();
    const glance = (): void => {
      this.#think();
      page.after(2500, glance);
    };
    glance();
  }

  get idle(): boolean {
    return this.#waiting.size === 0;
  }

  sent(id: string, { type, key }: Command): void {
    const asked = this.#waiting.get(type === "start" ? "" : key);
    if (!asked || (asked.id ??= id) !== id) this.page.network.errors.push(`${id} was sent unasked.`);
  }

  #think(): void {
    if (this.#thinking) return;
    this.#thinking = true;
    this.page.after(this.page.network.chance.int(20, 700), () => {
      this.#thinking = false;
      this.#decide();
    });
  }

  #decide(): void {
    const { page, script } = this;
    const { chance } = page.network;
    const open = page.tab.ledger.open.filter(({ whisper }) => whisper.length === 0 || whisper.includes(page.user));
    const busy = open.some((action) => !isAbandoned(script, action));
    const odds = busy ? (script.game.starts ? 4 : 15) : 2;
    if (!script.windingUp && chance.oneIn(odds)) this.#start(script.game.open(this.#player()));
    if (page.gm) this.#overrule();
    for (const action of open) {
      if (this.#waiting.has(action.key) || action.voided || this.#walksAway(action)) continue;
      const move = script.game.move(this.#player(action), action);
      if (move) this.#make(move, action);
    }
  }

  #walksAway(action: Action): boolean {
    const { script } = this;
    const { network } = this.page;
    if (isAbandoned(script, action)) return true;
    const odds = script.game.leftForGood?.includes(action.procedure.kind) ? 6 : 100;
    if (script.windingUp || script.abandons <= 0 || !network.chance.oneIn(odds)) return false;
    script.abandons--;
    script.abandoned.add(action.key);
    network.count("actions abandoned");
    return true;
  }

  #player(action?: Action): Player {
    const { network, tab, user, gm } = this.page;
    return {
      world: tab.world,
      chance: network.chance,
      gm,
      plays: (actor) => (network.ownerOf(actor) ?? "") === (gm ? "" : user),
      windingUp: this.script.windingUp,
      get missingSeals() {
        return action ? dueSeals(action, tab.world).filter(({ hash }) => !keptSecret(tab.host, action.key, hash)) : [];
      },
    };
  }

  #overrule(): void {
    const { page, script } = this;
    const { chance } = page.network;
    const { ledger } = page.tab;
    for (const { system } of page.network.world.cards.values()) {
      const action = ledger.action(system.key);
      if (!action || this.#waiting.has(action.key)) continue;
      const [conflict] = action.conflicts;
      if (conflict) this.#ask(action.key, () => requests.resolve(page.tab, action, conflict.id, chance.oneIn(2)));
      else if (script.undos > 0 && !script.windingUp && chance.oneIn(undoOdds(action))) {
        script.undos--;
        this.#ask(action.key, () => requests.undo(page.tab, action, chance.oneIn(3) ? "all" : "last"));
      }
    }
  }

  #start(opening: Opening | null): void {
    const { page, script } = this;
    if (!opening || script.starts <= 0 || this.#waiting.has("")) return;
    script.starts--;
    const options = { key: opening.key, private: page.network.chance.oneIn(4) };
    this.#ask("", () => requests.start(page.tab, opening.procedure, opening.start, options), opening.key !== undefined);
  }

  #make(move: Move, action: Action): void {
    const { page } = this;
    const { network } = page;
    const { key, epoch } = action;
    if ("procedure" in move) return this.#start(move);
    if ("intent" in move) return this.#ask(key, () => requests.act(page.tab, action, move.intent));
    if ("sealed" in move)
      return this.#ask(key, () => requests.seal(page.tab, action, move.seat, move.text, move.sealed));
    const name = `${key} ${epoch} ${move.roll.id}`;
    if (network.clock.now < (this.#rolled.get(name) ?? -Infinity) + 6000) return;
    this.#rolled.set(name, network.clock.now);
    const answers = { key, epoch, request: move.roll.id, claim: move.card.claim };
    const roll = { id: network.newId(), author: page.user, answers, faces: move.card.faces };
    void page.request({ type: "createRoll", roll });
  }

  #ask(key: string, request: () => Promise<Outcome | null>, shared = false): void {
    const asked: Asked = { shared };
    this.script.asked.push(asked);
    this.#waiting.set(key, asked);
    void request().then((outcome) => {
      asked.answer = isRefusal(outcome) ? outcome : null;
      this.#waiting.delete(key);
      this.#think();
    });
  }
}
