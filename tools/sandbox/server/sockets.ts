import type { Server, Socket } from "socket.io";
import { kindOf } from "../common/catalogue";
import { type Data, asData, getProperty } from "../common/objects";
import type { DocumentRequest, Generation, JoinData, Manifest, Reply } from "../common/protocol";
import type { Pack } from "./packs";
import { select } from "./query";
import type { World } from "./world";

export interface TrafficEntry {
  /** `up` is from a page to the server. */
  direction: "up" | "down";
  /** The user whose page sent or received it. */
  userId: string;
  event: string;
  payload: unknown;
  /** The size of the payload as JSON. */
  bytes: number;
  time: number;
}

/** One connected page. Each direction is a queue, so that latency never reorders messages. */
interface Tab {
  socket: Socket;
  userId: string;
  queues: Record<TrafficEntry["direction"], Promise<void>>;
}

export class Hub {
  readonly traffic: TrafficEntry[] = [];
  /** Milliseconds added each way: by user id, or under `*` for everyone else. */
  readonly latency = new Map<string, number>();
  /** When this picks a message from a page, neither it nor any later one from that page arrives. */
  stalls?: (event: string, payload: unknown) => boolean;
  recording = false;
  readonly #tabs = new Set<Tab>();

  constructor(
    io: Server,
    private readonly manifest: Manifest,
    private readonly world: World,
    private readonly packs: Pack[],
    private readonly generation: Generation,
  ) {
    io.use((socket, next) =>
      next(world.user(socket.handshake.auth.userId) ? undefined : new Error("There is no such user.")),
    );
    io.on("connection", (socket) => this.#connect(socket));
  }

  get activeUsers(): string[] {
    return [...new Set([...this.#tabs].map(({ userId }) => userId))];
  }

  isConnected(socketId: string | undefined): boolean {
    return [...this.#tabs].some(({ socket }) => socket.id === socketId);
  }

  #pass(
    tab: Tab,
    direction: TrafficEntry["direction"],
    event: string,
    payload: unknown,
    deliver: (copy: unknown) => void,
  ): void {
    const json = JSON.stringify(payload ?? null);
    const { userId } = tab;
    if (this.recording) {
      this.traffic.push({
        direction,
        userId,
        event,
        payload: JSON.parse(json),
        bytes: Buffer.byteLength(json),
        time: Date.now(),
      });
    }
    if (direction === "up" && this.stalls?.(event, payload)) tab.queues.up = new Promise(() => {});
    const ms = this.latency.get(userId) ?? this.latency.get("*");
    const arrival = ms ? new Promise((resolve) => setTimeout(resolve, ms)) : undefined;
    tab.queues[direction] = tab.queues[direction].then(() => arrival).then(() => deliver(JSON.parse(json)));
  }

  /** Nothing is kept for a page that is offline. */
  #broadcast(except: Tab | null, event: string, args: unknown[], recipients?: unknown): void {
    for (const tab of this.#tabs) {
      if (tab === except || (Array.isArray(recipients) && !recipients.includes(tab.userId))) continue;
      this.#pass(tab, "down", event, args[0], (first) => tab.socket.emit(event, first, ...args.slice(1)));
    }
  }

  #connect(socket: Socket): void {
    const userId = String(socket.handshake.auth.userId);
    const tab: Tab = { socket, userId, queues: { up: Promise.resolve(), down: Promise.resolve() } };
    this.#broadcast(tab, "userConnected", [userId, true]);
    this.#tabs.add(tab);
    socket.on("disconnect", () => {
      this.#tabs.delete(tab);
      if (!this.activeUsers.includes(userId)) this.#broadcast(tab, "userConnected", [userId, false]);
    });
    socket.onAny((event: string, ...args: unknown[]) => {
      const acknowledge = typeof args.at(-1) === "function" ? (args.pop() as (reply: unknown) => void) : undefined;
      const reply = (value: unknown): void => {
        if (acknowledge) this.#pass(tab, "down", event, value, acknowledge);
      };
      this.#pass(tab, "up", event, args[0], (payload) => {
        try {
          this.#receive(tab, event, payload, asData(args[1]), reply);
        } catch (error) {
          reply({ error: (error as Error).message } satisfies Reply<never>);
        }
      });
    });
  }

  #receive(tab: Tab, event: string, payload: unknown, options: Data, reply: (value: unknown) => void): void {
    if (event === "join") {
      const packs = this.packs.map(({ metadata, index, folders }) => ({ metadata, index, folders }));
      reply({ world: this.world.dump(), activeUsers: this.activeUsers, packs } satisfies JoinData);
    } else if (event === "modifyDocument") {
      const result = this.world.modify(this.world.user(tab.userId) ?? {}, payload as DocumentRequest);
      reply({ result });
      this.#broadcast(tab, event, [result]);
      const seconds = result.type === "Combat" && Number(getProperty(result.options, "worldTime.delta"));
      if (seconds) this.#broadcast(null, event, [this.world.advanceTime(seconds, tab.userId)]);
    } else if (event === "readPack") {
      const { name, query } = asData(payload);
      reply({
        result: this.packs
          .filter(({ metadata }) => metadata.name === name)
          .flatMap((pack) => select(pack.documents, asData(query))),
      });
    } else if (event === "readWorld") {
      const { type, query } = asData(payload);
      reply({ result: select(this.world.dump()[kindOf(String(type)).collection] ?? [], asData(query)) });
    } else if (event === "userActivity") {
      this.#broadcast(tab, event, [tab.userId, payload]);
    } else if (event === `system.${this.manifest.id}` && this.manifest.socket) {
      // Only V14 is known to honour `recipients`.
      this.#broadcast(tab, event, [payload, tab.userId], this.generation === 14 ? options.recipients : undefined);
      reply(undefined);
    }
  }
}
