import { isEqual } from "es-toolkit";
import { parseReceipts } from "../../../src/engine/referee/leadership/receipts";
import { requestDeletion } from "../../../src/engine/referee/requests";
import { listNeededRolls } from "../../../src/engine/referee/retention";
import type { Change } from "../../../src/engine/workflow/update-batch";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import type { Game } from "./game";
import { GMS, type Network } from "./network";
import type { Page } from "./page";
import { getCombatantUuid, leavesReceipt, type Operation } from "./server";

/** Opens a tab with a user at it. */
export type Sit = (user: string, device?: Map<string, string>) => Page;

/** Everything that goes wrong at the table, besides the lossy socket. */
export class Faults {
  #stopped = false;
  /** Tabs that are to open again, which the run waits for. */
  returning = 0;

  constructor(
    private readonly network: Network,
    private readonly game: Game,
    private readonly sit: Sit,
  ) {}

  /** Some runs are gentle and some are brutal, since a fault can hide behind either. */
  start(): void {
    const { network } = this;
    const { chance, clock } = network;
    const [pace, writeOdds] = [chance.pick([2000, 6000, 15_000]), chance.pick([8, 20, 60])];
    network.lossy = !chance.oneIn(8);
    network.interfere = (page, operation) =>
      operation.type !== "createRoll" && chance.oneIn(operation.type === "append" ? writeOdds : writeOdds / 2)
        ? this.#onWrite(page, operation)
        : undefined;
    const next = (): void => {
      if (this.#stopped) return;
      if (network.pages.length > 0) this.#strike(chance.pick(network.pages));
      clock.after(chance.int(0, pace), next);
    };
    clock.after(chance.int(0, pace), next);
  }

  stop(): void {
    this.#stopped = true;
    this.network.lossy = false;
    this.network.interfere = () => undefined;
  }

  #strike(page: Page): void {
    const { network } = this;
    const { chance } = network;
    const roll = chance.int(1, 30);
    if (roll <= 6) this.#reopen(page, "reloads", chance.int(100, 2500));
    else if (roll <= 9) this.#reopen(page, "changes of device", chance.int(100, 4000), new Map());
    else if (roll <= 13) this.#cut(page);
    else if (roll <= 16) this.#gmLeaves();
    else if (roll <= 20) this.#secondTab(page);
    else if (roll <= 22) this.#freeze(page, chance.int(500, 8000));
    else if (roll <= 26) this.#editByHand();
    else if (roll <= 28) this.#deleteCards(chance.oneIn(2));
    else this.#deleteDocument();
  }

  #onWrite(page: Page, operation: Operation): number | null {
    const { network } = this;
    const { chance } = network;
    const fate = chance.int(1, 6);
    if (operation.type === "write" && chance.oneIn(3)) {
      network.count("deletions asked for during a landing");
      network.clock.after(1, () => this.#deleteCards(chance.oneIn(2)));
    }
    if (operation.type === "write" && chance.oneIn(3)) network.clock.after(0, () => this.#editByHand(operation));
    if (fate <= 2) {
      this.#reopen(page, "deaths between two writes", chance.int(100, 5000));
      // The documents can change while no referee watches.
      if (chance.oneIn(2)) network.clock.after(90, () => this.#editByHand(operation));
      return fate === 1 ? null : chance.int(1, 20);
    }
    network.count("stalled writes");
    const stall = chance.int(1000, fate === 3 ? 25_000 : 12_000);
    if (fate === 4) this.#reopen(page, "reloads", chance.int(100, 2000));
    if (fate === 5) this.#cut(page);
    if (fate === 6) {
      this.#freeze(page, chance.int(2000, 10_000));
      this.#secondTab(page);
    }
    return stall;
  }

  #later(milliseconds: number, work: () => void): void {
    this.returning++;
    this.network.clock.after(milliseconds, () => {
      this.returning--;
      work();
    });
  }

  #reopen(page: Page, why: string, away: number, device = page.device): void {
    if (page.closed) return;
    this.network.count(why);
    page.close();
    this.#later(away, () => this.sit(page.user, device));
  }

  /** The tab notices late, reconnects having missed updates, and stays open for a while before it reloads. */
  #cut(page: Page): void {
    const { chance, clock } = this.network;
    if (!page.connected) return;
    const [noticed, away] = [chance.int(0, 3000), chance.int(3000, 8000)];
    page.disconnect();
    page.reconnectsAt = clock.now + away;
    clock.after(noticed, () => page.tab.disconnected());
    this.#later(away + chance.int(0, 2000), () => this.#reopen(page, "reconnections with missed updates", 100));
  }

  #freeze(page: Page, milliseconds: number): void {
    this.network.count("frozen tabs");
    page.frozenUntil = this.network.clock.now + milliseconds;
  }

  #gmLeaves(): void {
    const away = this.network.chance.int(2000, 15_000);
    for (const page of this.network.pages.filter(({ user }) => user === "gm")) this.#reopen(page, "GM absences", away);
  }

  #secondTab(page: Page): void {
    const { network } = this;
    if (network.pages.length + this.returning >= 5) return;
    const user = network.chance.oneIn(4) ? network.chance.pick(GMS) : page.user;
    network.count(user === "assistant" ? "assistant GMs" : "second tabs");
    this.sit(user, user === page.user ? page.device : undefined);
  }

  /** As the system's ChatMessage class does it: rolls go at once, and cards through the referee. */
  #deleteCards(all: boolean): void {
    const { network } = this;
    const { cards, rolls } = network.world;
    const page = network.pages.find(({ gm, connected }) => gm && connected);
    if (cards.size === 0 || !page) return;
    network.count(all ? "chat logs cleared" : "cards deleted");
    void requestDeletion(page.tab, all ? [...cards.keys()] : [network.chance.pick([...cards.keys()])]);
    if (!all) return;
    const needed = listNeededRolls(page.tab);
    const ids = [...rolls.keys()].filter((id) => page.tab.runStore.knows(id) && !needed.has(id));
    network.commit({ type: "deleteMessages", ids, byHand: true });
  }

  #deleteDocument(): void {
    const { network } = this;
    const { actors, scenes, documents } = network.world.data;
    const combatants = documents.flatMap(({ uuid, combatants = [] }) =>
      combatants.map(({ id }) => getCombatantUuid(uuid, id)),
    );
    if (combatants.length > 0 && network.chance.oneIn(2)) {
      network.count("combatants who left");
      return void network.commit({ type: "deleteDocument", uuid: network.chance.pick(combatants) });
    }
    const [kind, all] = network.chance.pick<[string, readonly { uuid: string }[]]>([
      ["actors", actors],
      ["items", actors.flatMap(({ items }) => items)],
      ["tokens", scenes.flatMap(({ tokens }) => tokens)],
    ]);
    if (all.length === 0) return;
    network.count(`${kind} deleted`);
    network.commit({ type: "deleteDocument", uuid: network.chance.pick(all).uuid });
  }

  /**
   * Someone types over a value that a plan names, whatever is on the wire. Only a sheet's edit leaves a receipt, so any
   * other keeps clear of the referee's writes, and the referee hears of it at once.
   */
  #editByHand(near?: Operation): void {
    const { network, game } = this;
    const { chance } = network;
    const plan = network.journal.findLast((each) => each.type === "append" && each.entry.c?.length);
    const planned = (plan?.type === "append" && plan.entry.c) || [];
    const likely = planned.filter(([uuid]) => near?.type === "write" && uuid === near.uuid);
    if (planned.length === 0) return;
    const [uuid, path, before, after] = chance.pick(likely.length > 0 ? likely : planned);
    const stored = new MemoryWorld(network.world.data).stored(uuid, path);
    if (stored === undefined) return;
    const change: Change = { uuid, path, before, after };
    const value = game.edit && !chance.oneIn(3) ? game.edit(change, chance) : chance.pick([before, after]);
    // Foundry sends no update for a value that is typed as it stands.
    if (isEqual(value, stored)) return;
    const isCrossing = [...network.inFlight].some((each) => each.type === "write" && each.uuid === uuid);
    if (leavesReceipt(network.world.data, uuid, path)) {
      network.count(isCrossing ? "edits that crossed a write" : "edits by hand");
      return network.commit({ type: "edit", uuid, path, value });
    }
    const referees = network.pages.filter(({ gm, connected, tab }) => (gm && connected) || tab.election.referee());
    const awaitsRepair = (parseReceipts(network.world.receipts.get(uuid) ?? {}, uuid).get(path)?.length ?? 0) > 1;
    if (isCrossing || awaitsRepair || !referees.every(({ canHear }) => canHear)) return;
    network.count("edits by hand");
    network.commit({ type: "edit", uuid, path, value });
    for (const page of referees) page.hearNext();
  }
}
