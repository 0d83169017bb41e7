import { isOpen, type WorkflowRun } from "../../../src/engine/referee/run";
import type { GameSnapshot } from "../../../src/engine/workflow/snapshot";
import type { ReactingWorkflow } from "../../../src/rules/reactions/add-reactions";
import type { RequestOutcome } from "../../../src/engine/referee/outbox";
import type { RefereeRequest } from "../../../src/engine/referee/protocol";
import * as requests from "../../../src/engine/referee/requests";
import { listDueSeals } from "../../../src/engine/referee/seal";
import { readSecret } from "../../../src/engine/referee/secret-store";
import { isRejection, type Rejection } from "../../../src/engine/workflow/workflow";
import { CLOCK } from "../../../src/engine/workflow/snapshot";
import { nameCommand, nameStart } from "./coverage";
import type { Batch, Game, Move, Opening, Player } from "./game";
import type { Page } from "./page";

const UNDO_SCOPES = ["last", "last", "last", "last", "all", "all", "cancel"] as const;

/** One thing that a user asked of the referee, and what they were told. */
export interface Asked {
  /** Such as "sword close". */
  name: string;
  /** Known once it has been sent. */
  id?: string;
  answer?: Rejection | null;
  /**
   * What it leaves in the log if accepted: an entry with its id, or a card for each start of a batch. A start whose key
   * is shared leaves nothing if another has used that key.
   */
  leaves: "entry" | "batch" | "shared";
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

function asksAboutArt({ workflow, state }: WorkflowRun, world: GameSnapshot): boolean {
  const { listArtOffers } = workflow as Partial<ReactingWorkflow<unknown, unknown, unknown, unknown>>;
  return listArtOffers?.(state as never, world).some(({ asks }) => asks) ?? false;
}

/**
 * Whether nobody will touch this action now. Most are taken up again as the run ends. So is one whose hits wait for
 * their target to accept or decline an art, since the oracle expects every rolled hit to have landed by then.
 */
export function isAbandoned({ game, abandoned, windingUp }: Script, run: WorkflowRun, world: GameSnapshot): boolean {
  if (!abandoned.has(run.key)) return false;
  return !windingUp || ((game.leftForGood ?? []).includes(run.workflow.kind) && !asksAboutArt(run, world));
}

/** The GM is likeliest to take back what has moved the clock. */
function undoOdds({ consequences, landings }: WorkflowRun): number {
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

  sent(id: string, { type, key }: RefereeRequest): void {
    if (type === "delete" || this.page.restored.has(id)) return;
    const asked = this.#waiting.get(type === "start" || type === "startMany" ? "" : key);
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
    const open = page.tab.runStore.open.filter((run) => this.#sees(run));
    const busy = open.some((run) => !isAbandoned(script, run, page.tab.world));
    const odds = busy ? (script.game.starts ? 4 : 15) : 2;
    if (!script.windingUp && chance.oneIn(odds)) this.#start(script.game.open(this.#player()));
    if (page.gm) this.#overrule();
    for (const run of open) {
      if (this.#waiting.has(run.key) || run.voided || this.#walksAway(run)) continue;
      const move = script.game.move(this.#player(run), run);
      if (move) this.#make(move, run);
    }
    if (script.game.followUp && !script.windingUp) this.#followUp();
  }

  #followUp(): void {
    const { page, script } = this;
    for (const run of page.tab.runStore.runs) {
      if (isOpen(run) || run.voided || !this.#sees(run) || this.#waiting.has(run.key)) continue;
      const move = page.network.chance.oneIn(4) && script.game.followUp?.(this.#player(run), run);
      if (move) this.#make(move, run);
    }
  }

  #sees({ whisper }: WorkflowRun): boolean {
    return whisper.length === 0 || whisper.includes(this.page.user);
  }

  #walksAway(run: WorkflowRun): boolean {
    const { script } = this;
    const { network } = this.page;
    if (isAbandoned(script, run, this.page.tab.world)) return true;
    const odds = script.game.leftForGood?.includes(run.workflow.kind) ? 6 : 100;
    if (script.windingUp || script.abandons <= 0 || !network.chance.oneIn(odds)) return false;
    script.abandons--;
    script.abandoned.add(run.key);
    network.count("actions abandoned");
    return true;
  }

  #player(run?: WorkflowRun): Player {
    const { network, tab, user, gm } = this.page;
    return {
      world: tab.world,
      chance: network.chance,
      gm,
      plays: (actor) => (network.ownerOf(actor) ?? "") === (gm ? "" : user),
      windingUp: this.script.windingUp,
      get missingSeals() {
        return run ? listDueSeals(run, tab.world).filter(({ hash }) => !readSecret(tab.host, run.key, hash)) : [];
      },
    };
  }

  #overrule(): void {
    const { page, script } = this;
    const { chance } = page.network;
    const { runStore } = page.tab;
    for (const { system } of page.network.world.cards.values()) {
      const run = runStore.getRun(system.key);
      if (!run || this.#waiting.has(run.key)) continue;
      const [conflict] = run.conflicts;
      if (conflict)
        this.#ask(run.key, "resolve", () =>
          requests.requestConflictResolution(page.tab, run, conflict.id, chance.oneIn(2)),
        );
      else if (script.undos > 0 && !script.windingUp && chance.oneIn(undoOdds(run))) {
        script.undos--;
        this.#ask(run.key, "undo", () => requests.requestUndo(page.tab, run, chance.pick(UNDO_SCOPES)));
      }
    }
  }

  /** A start that `isOwed` follows from another action, and so is made however many there have been. */
  #start(opening: Opening | Batch | null, isOwed = false): void {
    const { page, script } = this;
    if (!opening || this.#waiting.has("")) return;
    if (!isOwed && script.starts-- <= 0) return;
    const { workflow } = opening;
    const isPrivate = page.network.chance.oneIn(4);
    if ("starts" in opening) {
      const starts = opening.starts.map((start) => ({ start, private: isPrivate }));
      return this.#ask("", "startMany", () => requests.requestStarts(page.tab, workflow, starts), "batch");
    }
    const options = { key: opening.key, private: isPrivate };
    this.#ask(
      "",
      nameStart(workflow),
      () => requests.requestStart(page.tab, workflow, opening.start, options),
      opening.key === undefined ? "entry" : "shared",
    );
  }

  #make(move: Move, run: WorkflowRun): void {
    const { page } = this;
    const { network } = page;
    const { key, epoch } = run;
    if ("workflow" in move) return this.#start(move, move.key !== undefined && !page.tab.runStore.getRun(move.key));
    if ("command" in move)
      return this.#ask(key, nameCommand(run.workflow, move.command), () =>
        requests.requestCommand(page.tab, run, move.command),
      );
    if ("sealed" in move)
      return this.#ask(key, nameCommand(run.workflow, move.sealed("")), () =>
        requests.requestSeal(page.tab, run, move.seat, move.text, move.sealed),
      );
    const name = `${key} ${epoch} ${move.roll.id}`;
    if (network.clock.now < (this.#rolled.get(name) ?? -Infinity) + 6000) return;
    this.#rolled.set(name, network.clock.now);
    const answers = { key, epoch, request: move.roll.id, claim: move.card.claim };
    const roll = { id: network.newId(), author: page.user, answers, faces: move.card.faces };
    void page.request({ type: "createRoll", roll });
  }

  #ask(
    key: string,
    name: string,
    request: () => Promise<RequestOutcome | null>,
    leaves: Asked["leaves"] = "entry",
  ): void {
    const asked: Asked = { name, leaves };
    this.script.asked.push(asked);
    this.#waiting.set(key, asked);
    void request().then((outcome) => {
      asked.answer = isRejection(outcome) ? outcome : null;
      this.#waiting.delete(key);
      this.#think();
    });
  }
}
