import { DEFAULT_LEVEL } from "../../documents/scene";
import { strict } from "../../session";
import { batched, closest, h, svg } from "../dom";
import {
  type Data,
  type Doc,
  type Grid,
  host,
  isV14,
  type Level,
  onChange,
  type Point,
  type Scene,
  type User,
} from "../host";
import { DragDrop, getDragEventData } from "../ux/drag-drop";
import { dropActor } from "./drop";
import { drawGrid } from "./grid";
import { closeHud, refreshHud } from "./hud";
import { cancelPlacement, placeRegion } from "./placement";
import { drawAreas, drawWalls } from "./shapes";
import { Stage } from "./stage";
import { TokenLayer } from "./token-layer";
import { board, frameScene, listenForPanning, pan, toClient, toScene, view, world } from "./viewport";

const drawing = svg("g");
const preview = svg("g");
const caption = h("p", { class: "sandbox-caption" });

async function createScrollingText({ x, y }: Point, text: string, { fill, duration = 2000 }: Data = {}): Promise<void> {
  const color = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : String(fill ?? "white");
  const label = h(
    "span",
    { class: "sandbox-scrolling-text", style: `left: ${x}px; top: ${y}px; color: ${color}` },
    text,
  );
  world.append(label);
  await label.animate({ marginTop: ["0", "-120px"], opacity: [1, 1, 0] }, Number(duration)).finished;
  label.remove();
}

/** The global `canvas`. With the core setting `noCanvas` it never gains layers or a scene. */
class Canvas {
  initialized = false;
  ready = false;
  scene: Scene | null = null;
  mousePosition: Point = { x: 0, y: 0 };
  tokens: TokenLayer | undefined;
  stage: Stage | undefined;
  interface: object | undefined;
  regions: object | undefined;
  #levelId = "";

  get id(): string | null {
    return this.scene?.id ?? null;
  }

  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  }

  get dimensions(): Scene["dimensions"] | null {
    return this.scene?.dimensions ?? null;
  }

  /** A scene that stores no levels has the default one. */
  get level(): Level | null | undefined {
    if (!isV14()) return undefined;
    const { scene } = this;
    const level = scene?.levels.get(this.#levelId) ?? scene?.levels.contents[0];
    return scene && (level ?? { id: DEFAULT_LEVEL, elevation: { base: 0 } });
  }

  get app(): { view: HTMLElement } | undefined {
    return this.initialized ? { view: board } : undefined;
  }

  clientCoordinatesFromCanvas(origin: Point): Point {
    return toClient(origin);
  }

  pan(to: Partial<typeof view>): void {
    pan(to);
  }

  async animatePan(to: Partial<typeof view>): Promise<boolean> {
    pan(to);
    return true;
  }

  async initialize(): Promise<void> {
    board.append(caption);
    caption.textContent = "The canvas is disabled.";
    if (host.game.settings.get("core", "noCanvas")) return;
    this.initialized = true;
    this.tokens = new TokenLayer();
    this.stage = new Stage();
    this.interface = strict("canvas.interface", { createScrollingText });
    const place = (data: Data, options: Data = {}): Promise<Doc | null> =>
      placeRegion(this.scene as Scene, preview, data, options);
    this.regions = strict("canvas.regions", isV14() ? { placeRegion: place } : {});
    world.append(svg("svg", { "aria-hidden": "true" }, drawing, preview), this.tokens.element);
    this.#listenToPointer();
    this.#listenToDocuments();
    await this.draw(host.game.scenes.contents.find((scene) => scene.active) ?? null);
  }

  async draw(scene: Scene | null, level = ""): Promise<this> {
    if (!this.tokens) return this;
    if (this.ready) host.Hooks.callAll("canvasTearDown", this);
    cancelPlacement();
    this.scene = scene;
    this.#levelId = level;
    this.ready = scene !== null;
    this.tokens.sync(scene, this.level?.id);
    this.#paint();
    if (!scene) return this;
    frameScene(scene);
    host.Hooks.callAll("canvasReady", this);
    return this;
  }

  #paint(): void {
    const { scene } = this;
    caption.textContent = scene?.name ?? "No scene is active.";
    if (scene)
      drawing.replaceChildren(
        ...drawGrid(scene.grid, scene.dimensions, scene.background.src),
        ...drawAreas(scene),
        ...drawWalls(scene),
      );
    else drawing.replaceChildren();
    this.tokens?.refresh();
    refreshHud();
  }

  #listenToDocuments(): void {
    const { Hooks } = host;
    const repaint = batched(() => this.#paint());
    const follow = (scene: Scene): unknown => scene.active && scene !== this.scene && this.draw(scene);
    onChange(["Token"], () => this.tokens?.sync(this.scene, this.level?.id));
    onChange(
      ["Scene", "Token", "Wall", "Region", "MeasuredTemplate", "Actor", "Item", "ActiveEffect", "Combatant"],
      repaint,
    );
    for (const name of ["controlToken", "targetToken"]) Hooks.on(name, refreshHud);
    Hooks.on("createScene", follow);
    Hooks.on("updateScene", (scene: Scene, changes: Data) => changes.active && follow(scene));
    Hooks.on("deleteScene", (scene: Scene) => scene === this.scene && this.draw(null));
    Hooks.on("sandbox.userActivity", (user: User, { targets }: { targets?: string[] }) => {
      if (targets) this.tokens?.showTargets(user, targets);
    });
  }

  #listenToPointer(): void {
    listenForPanning();
    document.addEventListener("pointerdown", closeHud, { capture: true });
    for (const type of ["pointermove", "pointerdown", "pointerup"] as const) {
      board.addEventListener(type, (event) =>
        this.stage?.relay(event, Object.assign(this.mousePosition, toScene(event))),
      );
    }
    board.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && !closest(event, ".sandbox-token")) this.tokens?.releaseAll();
    });
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(board);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const data: Data & Point = { ...getDragEventData(event), ...toScene(event) };
    if (!this.scene || !data.type || !host.Hooks.call("dropCanvasData", this, data, event)) return;
    if (data.type === "Actor") await dropActor(this.scene, String(data.uuid), data);
  }
}

export const canvas = new Canvas();
