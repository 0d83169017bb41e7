import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { extname, join, sep } from "node:path";
import { type Data, escapeHTML } from "../common/objects";
import type { Generation, Manifest, PageData } from "../common/protocol";
import type { World } from "./world";

export interface Site {
  dist: string;
  client: string;
  manifest: Manifest;
  generation: Generation;
  world: World;
}

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

/** Stands in for each of Foundry's own icons. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" width="512" height="512"><circle cx="4" cy="4" r="3" fill="#888"/></svg>`;

function gamePage(
  { client, manifest, generation }: Site,
  userId: string,
  theme: string,
  view: PageData["view"],
): string {
  const root = `/systems/${manifest.id}`;
  const styles = (manifest.styles ?? []).map((style) => (typeof style === "string" ? { src: style } : style));
  const data: PageData = { generation, manifest, userId, view };
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${escapeHTML(manifest.title)} (sandbox)</title><link rel="icon" href="data:,">
<style>@layer ${LAYERS};</style>
${existsSync(join(client, "client.css")) ? `<link rel="stylesheet" href="/sandbox/client.css">` : ""}
<style>${styles.map(({ src, layer = "system" }) => `@import url("${root}/${src}") layer(${layer});`).join("")}</style>
${(manifest.esmodules ?? []).map((path) => `<link rel="modulepreload" href="${root}/${path}">`).join("")}
<script id="page-data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script type="module" src="/sandbox/client.js"></script>
</head><body class="vtt ${view} system-${manifest.id} theme-${theme}"></body></html>`;
}

function joinPage(users: Data[]): string {
  const links = users.map(
    ({ _id, name }) => `<li><a href="/game?user=${escapeHTML(_id)}">${escapeHTML(name)}</a></li>`,
  );
  return `<!doctype html><html lang="en"><title>Sandbox</title><h1>Join as</h1><ul>${links.join("")}</ul></html>`;
}

async function respond(site: Site, { pathname, searchParams }: URL): Promise<[type: string, body: string | Buffer]> {
  const userId = searchParams.get("user") ?? "";
  const theme = searchParams.get("theme") === "light" ? "light" : "dark";
  const view = (["game", "stream"] as const).find((name) => pathname === `/${name}`);
  if (view && site.world.user(userId)) return [".html", gamePage(site, userId, theme, view)];
  if (pathname === "/" || view) return [".html", joinPage(site.world.dump().users ?? [])];
  if (/^\/icons\/svg\/[\w-]+\.svg$/.test(pathname)) return [".svg", PLACEHOLDER];
  const folders = { [`/systems/${site.manifest.id}/`]: site.dist, "/sandbox/": site.client };
  for (const [prefix, folder] of Object.entries(folders)) {
    const file = join(folder, decodeURIComponent(pathname.slice(prefix.length)));
    if (pathname.startsWith(prefix) && file.startsWith(folder + sep)) return [extname(file), await readFile(file)];
  }
  throw new Error("Not found");
}

export function serveSite(site: Site): RequestListener {
  return (request, response) => {
    respond(site, new URL(`http://localhost${request.url ?? "/"}`)).then(
      ([type, body]) =>
        response.writeHead(200, { "content-type": TYPES[type] ?? "text/plain; charset=utf-8" }).end(body),
      () => response.writeHead(404).end("Not found"),
    );
  };
}
