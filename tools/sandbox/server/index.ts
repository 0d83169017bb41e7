import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { Server } from "socket.io";
import { BUILDS, type Generation, type Manifest, type WorldData } from "../common/protocol";
import { bundleClient } from "./bundle";
import { serveSite } from "./http";
import { type Pack, readPacks } from "./packs";
import { Hub } from "./sockets";
import { USERS } from "./users";
import { World } from "./world";

export interface SandboxOptions {
  /** The folder that holds the built package's `system.json`. */
  dist: string;
  generation?: Generation;
  /** The documents to start with, such as an earlier `dump()`, or a function that makes them from the packs. */
  world?: WorldData | ((packs: Pack[]) => WorldData);
  port?: number;
}

export interface Sandbox {
  url: string;
  hub: Hub;
  urlFor(userId: string, theme?: "dark" | "light"): string;
  dump(): WorldData;
  close(): Promise<void>;
}

export async function startSandbox({
  dist,
  generation = 14,
  world: given = {},
  port = 0,
}: SandboxOptions): Promise<Sandbox> {
  const manifestPath = join(dist, "system.json");
  if (!existsSync(manifestPath)) throw new Error(`There is no ${manifestPath}. Run "npm run build" first.`);
  const manifest = JSON.parse(await readFile(manifestPath, "utf8")) as Manifest;
  const [client, packs] = await Promise.all([
    bundleClient(),
    readPacks(dist, manifest, `${generation}.${BUILDS[generation]}`),
  ]);
  const world = new World(manifest, {
    users: Object.values(USERS),
    ...(typeof given === "function" ? given(packs) : given),
  });

  const http = createServer(serveSite({ dist: resolve(dist), client, manifest, generation, world }));
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: 1e8,
    // Users have no passwords, so a page from any other site must not be let in.
    allowRequest: ({ headers: { origin } }, answer) =>
      answer(null, !origin || /^http:\/\/(127\.0\.0\.1|localhost):\d+$/.test(origin)),
  });
  const hub = new Hub(io, manifest, world, packs, generation);
  await once(http.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  return {
    url,
    hub,
    urlFor: (userId, theme) => `${url}/game?user=${userId}${theme ? `&theme=${theme}` : ""}`,
    dump: () => world.dump(),
    async close() {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
