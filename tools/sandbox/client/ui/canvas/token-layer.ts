import { batched, h } from "../dom";
import { host, type Scene, type User } from "../host";
import { Token } from "./token";
import { TokenView } from "./token-view";

/** `canvas.tokens`: the viewed scene's tokens, and who controls and targets them. */
export class TokenLayer {
  readonly element = h("div", { class: "sandbox-tokens", role: "group", "aria-label": "Tokens" });
  readonly refresh = batched(() => this.#paint());
  readonly #views = new Map<string, TokenView>();

  get placeables(): Token[] {
    return [...this.#views.values()].map((view) => view.token);
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get hover(): Token | null {
    return this.placeables.find((token) => token.hover) ?? null;
  }

  get(id: string): Token | undefined {
    return this.#views.get(id)?.token;
  }

  activate(): this {
    return this;
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const { user } = host.game;
    const given = [...ids];
    const kept = mode === "replace" ? [] : [...user.targets].map(({ id }) => id).filter((id) => !given.includes(id));
    const targets = mode === "release" ? kept : [...kept, ...given];
    this.showTargets(user, targets);
    user.broadcastActivity({ targets });
  }

  showTargets(user: User, ids: string[]): void {
    const wanted = ids.flatMap((id) => this.get(id) ?? []);
    for (const token of [...user.targets]) if (!wanted.includes(token)) this.#mark(user, token, false);
    for (const token of wanted) if (!user.targets.has(token)) this.#mark(user, token, true);
  }

  #mark(user: User, token: Token, targeted: boolean): void {
    user.targets[targeted ? "add" : "delete"](token);
    token.targeted[targeted ? "add" : "delete"](user);
    this.refresh();
    host.Hooks.callAll("targetToken", user, token, targeted);
  }

  /** Matches the layer to the scene, and in V14 to one level of it. A token that leaves is first released and untargeted. */
  sync(scene: Scene | null, level?: string): void {
    const viewed = scene?.tokens.contents.filter(({ _source }) => _source.level === level) ?? [];
    for (const [id, { token, element }] of this.#views) {
      if (viewed.includes(token.document)) continue;
      token.release();
      for (const user of [...token.targeted]) this.#mark(user, token, false);
      element.remove();
      this.#views.delete(id);
    }
    for (const document of viewed) {
      if (this.#views.has(document.id)) continue;
      const view = new TokenView(new Token(document, this));
      this.#views.set(document.id, view);
      this.element.append(view.element);
    }
    this.refresh();
  }

  #paint(): void {
    for (const view of this.#views.values()) view.paint();
  }
}
