import type { Host, DocumentStore } from "../../../src/engine/referee/host";
import { planPacking } from "../../../src/engine/referee/packing";
import { roundTripJson } from "../../../src/engine/referee/protocol";
import { Tab } from "../../../src/engine/referee/tab";
import { loadUnsentRequests } from "../../../src/engine/referee/unsent-requests";
import type { Rejection } from "../../../src/engine/workflow/workflow";
import { reverseChanges } from "../../../src/rules/undo/reverse-changes";
import { GMS, type Network } from "./network";
import { Replica } from "./replica";
import type { Operation, Snapshot } from "./server";

/** One browser tab, running the real client and referee on a replica of the simulated world. */
export class Page {
  readonly tab: Tab;
  readonly host: Host;
  closed = false;
  connected = true;
  /** Until then it runs no timer and hears nothing, like a laptop with its lid shut. */
  frozenUntil = 0;
  /** When what it writes while disconnected will reach the server. */
  reconnectsAt = 0;
  /** Called whenever it has heard of a change. */
  onChange: () => void = () => {};
  readonly refusedRolls: Rejection[] = [];
  /** The ids of the requests that an earlier tab on this device made while no GM was online. */
  readonly restored: ReadonlySet<string>;
  #seen: Snapshot;
  readonly #documents: Replica;
  readonly #inbox: (() => void)[] = [];
  #lastDelivery = 0;

  constructor(
    readonly network: Network,
    readonly user: string,
    readonly device: Map<string, string>,
  ) {
    this.#seen = network.world;
    this.#documents = new Replica(network.world.data);
    this.host = this.#makeHost();
    this.restored = new Set(loadUnsentRequests(this.host).map(({ id }) => id));
    this.tab = new Tab(this.host, network.workflows);
  }

  get gm(): boolean {
    return GMS.includes(this.user);
  }

  load(): void {
    this.tab.usersChanged();
    for (const card of this.#seen.cards.values()) this.tab.cardChanged(card);
    for (const roll of this.#seen.rolls.values()) this.tab.rollChanged(roll, false);
    this.tab.run();
  }

  close(): void {
    this.closed = true;
    this.disconnect();
  }

  /** The server knows at once. The tab learns of it only from `tab.disconnected`. */
  disconnect(): void {
    this.connected = false;
    this.#inbox.length = 0;
    this.network.left();
  }

  after(milliseconds: number, callback: () => void): () => void {
    const { clock } = this.network;
    const fire = (): void => {
      if (clock.now < this.frozenUntil) cancel = clock.after(this.frozenUntil - clock.now, fire);
      else if (!this.closed) callback();
    };
    let cancel = clock.after(milliseconds, fire);
    return () => cancel();
  }

  /** What the server sends one tab arrives in order, or never. */
  deliver(arrive: () => void): void {
    if (!this.connected) return;
    const { clock } = this.network;
    this.#inbox.push(arrive);
    this.#lastDelivery = Math.max(this.#lastDelivery, clock.now + this.network.latency());
    this.after(this.#lastDelivery - clock.now, () => this.hearNext());
  }

  /** Whether an update sent now would be the next thing that it hears. */
  get canHear(): boolean {
    return this.connected && this.#inbox.length === 0 && this.frozenUntil <= this.network.clock.now;
  }

  /** Hears the next thing without delay. */
  hearNext(): void {
    this.#inbox.shift()?.();
  }

  update(world: Snapshot, operation: Operation): void {
    const { tab } = this;
    this.#seen = world;
    this.#documents.data = world.data;
    if (operation.type === "createCard") tab.cardChanged(operation.card);
    else if (operation.type === "append") tab.cardChanged(world.cards.get(operation.id) ?? this.#missing(operation.id));
    else if (operation.type === "createRoll") tab.rollChanged(operation.roll, true);
    else if (operation.type === "deleteMessages") for (const id of operation.ids) tab.messageDeleted(id);
    else if (operation.type === "mark" || operation.type === "online") tab.usersChanged();
    else tab.documentChanged(operation.uuid);
    this.onChange();
  }

  /** Sends a write to the server. */
  request(given: Operation): Promise<void> {
    const { network } = this;
    const operation = roundTripJson(given);
    return new Promise((resolve, reject) => {
      if (this.closed) return;
      const held = this.connected ? network.interfere(this, operation) : this.reconnectsAt - network.clock.now;
      if (held === null) return;
      network.inFlight.add(operation);
      network.clock.after(held ?? network.latency(), () => {
        network.inFlight.delete(operation);
        network.commit(operation, this, (accepted) => (accepted ? resolve() : reject(new Error("No such document."))));
      });
    });
  }

  #missing(id: string): never {
    throw new Error(`The server updated ${id}, which does not exist.`);
  }

  #makeStore(): DocumentStore {
    const { user, network } = this;
    return {
      createCard: (system, whisper) =>
        this.request({ type: "createCard", card: { id: network.newId(), author: user, whisper, system } }),
      createCards: (cards) =>
        Promise.all(cards.map(({ data, whisper, state }) => this.host.store.createCard(data, whisper, state))),
      appendEntry: (id, position, entry, whisper) => {
        const card = this.#seen.cards.get(id);
        const packing = card && planPacking(card.system, entry);
        return this.request({ type: "append", id, position, entry, whisper, packing });
      },
      deleteCards: (ids) => {
        // The referee deletes a card that counts only when a GM has asked for that.
        const byHand = ids.some((id) => this.tab.runStore.runs.some(({ messageId }) => messageId === id));
        return this.request({ type: "deleteMessages", ids: [...ids], byHand });
      },
      marks: () => [...this.#seen.marks.values()].flatMap((keys) => Object.keys(keys)),
      mark: (patch) => this.request({ type: "mark", user, patch }),
      write: (uuid, values, receipts) => this.request({ type: "write", uuid, values, receipts }),
      receipts: (uuid) => this.#seen.receipts.get(uuid) ?? {},
      receipted: () => [...this.#seen.receipts.keys()],
    };
  }

  #makeHost(): Host {
    const { network, device } = this;
    const { chance, clock } = network;
    const isGM = (user: string): boolean => GMS.includes(user);
    return {
      documents: this.#documents,
      reverseChanges,
      store: this.#makeStore(),
      users: {
        self: this.user,
        activeGM: () => GMS.find((user) => this.#seen.online.includes(user)) ?? null,
        isGM,
        writesCards: isGM,
        owns: (user, actor) => isGM(user) || network.ownerOf(actor) === user,
        audience: (actors) => [...GMS, ...actors.flatMap((actor) => network.ownerOf(actor) ?? [])],
      },
      device: {
        get: (name) => device.get(name) ?? null,
        set: (name, value) => void device.set(name, value),
        remove: (name) => void device.delete(name),
        names: () => [...device.keys()],
      },
      send: (message, to) => network.relay(this, message, to),
      now: () => clock.now,
      after: (milliseconds, callback) => this.after(milliseconds, callback),
      random: (bound) => chance.int(0, bound - 1),
      die: (faces) => chance.die(faces),
      revealPause: () => network.revealPause,
      // Now and then the 3D dice never stop.
      diceShown: () => (network.lossy && chance.oneIn(12) ? new Promise(() => {}) : null),
      mayLand: () => true,
      landed: () => {},
      actionChanged: () => {},
      presenceChanged: () => {},
      showRejection: (rejection) => void this.refusedRolls.push(rejection),
      report: (error) => void network.errors.push(error),
    };
  }
}
