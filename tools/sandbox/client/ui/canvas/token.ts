import { type Actor, type Data, host, type Point, type Scene, type TokenDoc, type User } from "../host";
import type { TokenLayer } from "./token-layer";

/** A token on the viewed scene. It exists only on clients that are looking at that scene. */
export class Token {
  readonly targeted = new Set<User>();
  controlled = false;
  hover = false;

  constructor(
    readonly document: TokenDoc,
    readonly layer: TokenLayer,
  ) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene {
    return this.document.parent as Scene;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return 2 * (this.center.x - this.x);
  }

  get h(): number {
    return 2 * (this.center.y - this.y);
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return !this.document.hidden || host.game.user.isGM;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get isTargeted(): boolean {
    return this.targeted.has(host.game.user);
  }

  control({ releaseOthers = true }: Data = {}): boolean {
    if (!this.isOwner || !this.isVisible) return false;
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.layer.refresh();
    host.Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true }: Data = {}): void {
    if (releaseOthers) this.layer.setTargets(targeted ? [this.id] : []);
    else this.layer.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }

  _onHoverIn(): void {
    this.#setHover(true);
  }

  _onHoverOut(): void {
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    host.Hooks.callAll("hoverToken", this, hover);
  }
}
