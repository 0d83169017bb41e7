import type { Workflows } from "../../../src/engine/referee/card";
import type { SocketMessage } from "../../../src/engine/referee/protocol";
import { MemoryWorld, type WorldData } from "../../../src/engine/workflow/memory-world";
import type { AnyWorkflow } from "../../../src/engine/workflow/workflow";
import type { Chance } from "../play/chance";
import { Clock } from "./clock";
import { Page } from "./page";
import { applied, type Operation, type Snapshot } from "./server";

/** In the order in which Foundry would make them the active GM. */
export const GMS = ["gm", "assistant"];
export const PLAYERS = ["player1", "player2"];

/** What may happen to a write on its way to the server. It returns how long that takes, or null to lose it. */
export type Interference = (page: Page, operation: Operation) => number | null | undefined;

/** One simulated world: its server, and the tabs that are open on it. */
export class Network {
  readonly clock = new Clock();
  readonly workflows: Workflows;
  readonly initial: WorldData;
  world: Snapshot;
  pages: Page[] = [];
  /** Every operation that took effect, in order. */
  readonly journal: Operation[] = [];
  readonly inFlight = new Set<Operation>();
  /** What any tab has reported as a fault. */
  readonly errors: unknown[] = [];
  /** How often each thing happened. */
  readonly counts = new Map<string, number>();
  /** Whether socket messages are dropped, repeated and delayed. */
  lossy = false;
  interfere: Interference = () => undefined;
  /** Sees every socket message as it is sent. */
  overhear: (page: Page, message: SocketMessage, to?: string) => void = () => {};
  revealPause = 0;
  readonly #owners = new Map<string, string>();
  #ids = 0;

  /** Goons, by type or by uuid, are the GM's. The other actors go to the players in turn. */
  constructor(
    workflows: readonly AnyWorkflow[],
    data: Partial<WorldData>,
    readonly chance: Chance,
  ) {
    this.workflows = new Map(workflows.map((workflow) => [workflow.kind, workflow]));
    this.initial = new MemoryWorld(data).data;
    const none = new Map<never, never>();
    this.world = { data: this.initial, cards: none, rolls: none, marks: none, receipts: none, online: [] };
    const owned = this.initial.actors.filter(({ type, uuid }) => type !== "goon" && !uuid.startsWith("goon"));
    owned.forEach(({ uuid }, index) => this.#owners.set(uuid, PLAYERS[index % PLAYERS.length] ?? ""));
  }

  ownerOf(actor: string): string | undefined {
    return this.#owners.get(actor);
  }

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  newId(): string {
    return `message${String(this.#ids++).padStart(9, "0")}`;
  }

  latency(): number {
    return this.chance.int(5, this.lossy && this.chance.oneIn(20) ? 900 : 60);
  }

  /** `device` is the browser's storage, which tabs may share. */
  open(user: string, device = new Map<string, string>()): Page {
    this.#setOnline([...this.#online(), user]);
    const page = new Page(this, user, device);
    this.pages.push(page);
    page.load();
    return page;
  }

  /** Call when a tab has closed or lost its connection. */
  left(): void {
    this.pages = this.pages.filter(({ closed }) => !closed);
    this.#setOnline(this.#online());
  }

  /** Applies an operation now. `done` is called on `from`'s tab, once that has been told. */
  commit(operation: Operation, from?: Page, done?: (accepted: boolean) => void): void {
    const world = applied(this.world, operation);
    if (world) {
      this.world = world;
      this.journal.push(operation);
      for (const page of this.pages) page.deliver(() => page.update(world, operation));
    }
    if (done) from?.deliver(() => done(world !== null));
  }

  relay(from: Page, message: SocketMessage, to?: string): void {
    this.overhear(from, message, to);
    const text = JSON.stringify(message);
    for (const page of from.connected ? this.pages : []) {
      if (to === undefined ? page === from : page.user !== to) continue;
      const hear = (): void => page.tab.receive(JSON.parse(text), from.user);
      const fate = this.lossy ? this.chance.int(1, 16) : 0;
      if (fate === 1) this.count("messages dropped");
      else if (fate !== 2) this.clock.after(this.latency(), () => page.deliver(hear));
      if (fate !== 2 && fate !== 3) continue;
      this.count(fate === 2 ? "messages delayed and reordered" : "messages repeated");
      this.clock.after(this.chance.int(100, 20_000), () => page.deliver(hear));
    }
  }

  #online(): string[] {
    return this.pages.filter(({ connected }) => connected).map(({ user }) => user);
  }

  #setOnline(connected: string[]): void {
    const users = [...new Set(connected)].sort();
    if (users.join() !== this.world.online.join()) this.commit({ type: "online", users });
  }
}
