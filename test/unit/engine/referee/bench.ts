import * as requests from "../../../../src/engine/referee/requests";
import { type Game } from "../../../../tools/simulate/chaos/game";
import { SCORE, game, tally } from "../../../../tools/simulate/chaos/games/tally";
import { Network } from "../../../../tools/simulate/chaos/network";
import type { Page } from "../../../../tools/simulate/chaos/page";
import { seeded } from "../../../../tools/simulate/play/chance";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";

export const [FIRST, SECOND, GOON] = ["Actor.first", "Actor.second", "Actor.goon"];

/** A GM and two players on a sound network, for playing the tally game by hand. */
export class Bench {
  network: Network;
  gm: Page;
  one: Page;
  two: Page;
  sent: { from: Page; message: any; to?: string }[] = [];

  constructor(workflows: Game["procedures"] = game.workflows) {
    const chance = seeded(1);
    this.network = new Network(workflows, game.world(chance), chance);
    this.network.overhear = (from, message, to) => this.sent.push({ from, message, to });
    [this.gm, this.one, this.two] = ["gm", "player1", "player2"].map((user) => this.network.open(user));
  }

  pass(milliseconds = 1000) {
    return this.network.clock.run(milliseconds);
  }

  /** What a request resolves to in that time, or "pending". */
  async answer(request: Promise<unknown>, milliseconds = 1000): Promise<any> {
    let answer: unknown = "pending";
    void request.then((value) => (answer = value));
    await this.pass(milliseconds);
    return answer;
  }

  async start({ actors = [FIRST, SECOND], rounds = 1, workflow = tally as any, ...options }: any = {}) {
    return (await this.answer(requests.requestStart(this.one.tab, workflow, { actors, rounds }, options), 3000))
      .key as string;
  }

  action(key: string, page = this.one): any {
    return page.tab.runStore.getRun(key);
  }

  act(page: Page, key: string, command: unknown) {
    return this.answer(requests.requestCommand(page.tab, this.action(key, page), command));
  }

  async roll(page: Page, key: string, seat: number, face: number) {
    const { epoch, state } = this.action(key, page);
    const answers = { key, epoch, request: `${state.round}-${seat}`, claim: null };
    const roll = { id: this.network.newId(), author: page.user, answers, faces: [face] };
    await this.answer(page.request({ type: "createRoll", roll }));
  }

  seal(page: Page, key: string, seat: number, text = "0") {
    const command = (hash: string) => ({ type: "ready", seat, hash });
    return this.answer(requests.requestSeal(page.tab, this.action(key, page), seat, text, command));
  }

  /** The first actor gains 2, and the second 1. */
  async round(key: string) {
    await this.roll(this.one, key, 0, 1);
    await this.roll(this.two, key, 1, 2);
    await this.seal(this.one, key, 0);
    await this.seal(this.two, key, 1);
  }

  undo(key: string, scope: "last" | "all", page = this.gm) {
    return this.answer(requests.requestUndo(page.tab, this.action(key, page), scope));
  }

  edit(uuid: string, value: number) {
    this.network.commit({ type: "edit", uuid, path: SCORE, value });
    return this.pass();
  }

  /** Closes a tab and opens another on the same device, then gives it time to take over. */
  async reload(name: "gm" | "one" | "two", device = this[name].device) {
    this[name].close();
    await this.pass(100);
    this[name] = this.network.open(this[name].user, device);
    await this.pass(3000);
  }

  /** Delays the next write of this kind. */
  stall(type: string, milliseconds: number | null) {
    this.network.interfere = (_page, operation) => {
      if (operation.type !== type) return undefined;
      this.network.interfere = () => undefined;
      return milliseconds;
    };
  }

  get scores() {
    const world = new MemoryWorld(this.network.world.data);
    return [FIRST, SECOND].map((uuid) => world.stored(uuid, SCORE));
  }

  get cards() {
    return [...this.network.world.cards.values()];
  }

  /** Hands the GM's tab a socket message, as the server would, and returns the answers to it. */
  async inject(message: unknown, sender: string) {
    const before = this.sent.length;
    this.gm.tab.receive(message, sender);
    await this.pass(300);
    return this.sent.slice(before).flatMap(({ message }) => (message.type === "answer" ? [message.rejection] : []));
  }

  envelope(id: string, refereeRequest: unknown) {
    return { type: "request", id, term: this.gm.tab.marks.term, again: false, refereeRequest };
  }

  refereeRequest(key: string, command: unknown) {
    const { epoch, phase } = this.action(key);
    return { type: "act", key, epoch, phase, command };
  }
}

export const remark = (text = "Hah!") => ({ type: "remark", text });
export const types = (action: any) => action.events.map(({ type }: any) => type);
