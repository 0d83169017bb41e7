/** The little of Foundry's public UI API that documents use. Each part is absent until the UI has started. */
import { type Data, getProperty } from "../common/objects";
import type { Scene } from "./documents/scene";
import type { TokenDocument } from "./documents/token";

export interface App {
  render(force?: boolean | Data, options?: Data): unknown;
  close(options?: Data): unknown;
}

export interface TokenObject {
  id: string | null;
  document: TokenDocument;
  visible: boolean;
  center: { x: number; y: number };
}

interface Canvas {
  scene?: Scene | null;
  interface?: { createScrollingText(origin: TokenObject["center"], text: string): Promise<void> };
  tokens?: { controlled: TokenObject[]; get(id: string): TokenObject | undefined };
}

export const dialogs: { create?(cls: object, data: Data, operation: object, options: Data): Promise<unknown> } = {};

export function readyCanvas(): Canvas {
  return getProperty(globalThis, "canvas.ready") ? (getProperty(globalThis, "canvas") as Canvas) : {};
}

export async function viewScene(scene: Scene, level?: string): Promise<void> {
  await (getProperty(globalThis, "canvas") as { draw(scene: Scene, level?: string): Promise<unknown> }).draw(
    scene,
    level,
  );
}

export function notifyError(message: string): void {
  const notifications = getProperty(globalThis, "ui.notifications") as
    { error(text: string, options: Data): void } | undefined;
  notifications?.error(message, { console: false });
}

export function renderTemplate(path: string, context: object): Promise<string> {
  const render = getProperty(globalThis, "foundry.applications.handlebars.renderTemplate");
  return (render as typeof renderTemplate)(path, context);
}

export async function enrichHTML(html: string, options: Data): Promise<string> {
  const editor = getProperty(globalThis, "foundry.applications.ux.TextEditor") as
    { enrichHTML: typeof enrichHTML } | undefined;
  return editor ? editor.enrichHTML(html, options) : html;
}
