/** In a Sword, a token's ruler shows how much of the Cut's movement a path takes. It stops nobody. */
import { t } from "../foundry/text";
import { world } from "../referee";
import { getMetresPerUnit, roundMetres } from "../rules/space/units";
import { findCutMetres } from "../rules/sword/approach";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;
type TokenRuler = typeof foundry.canvas.placeables.tokens.TokenRuler;

const COLOURS = { within: 0x4fc27a, beyond: 0xe5483a };
/** In the scene's units. It allows for rounding in the length of a path. */
const TOLERANCE = 0.01;

/** In the scene's units. Null outside a Cut, and for others than its owners, since a speed gives away Wounds. */
function findAllowance({ actor, uuid, parent }: TokenDocument.Implementation): number | null {
  const metres = actor?.isOwner ? findCutMetres(world, actor.uuid, uuid) : null;
  return metres === null || !parent ? null : metres / getMetresPerUnit(parent.grid.units);
}

export function registerTokenRuler(): void {
  class SystemTokenRuler extends (CONFIG.Token.rulerClass as TokenRuler) {
    #allowance: number | null = null;

    /** The styles are asked for each space of a path, so the allowance is worked out once before them. */
    override refresh(data: foundry.canvas.placeables.tokens.TokenRuler.Data): void {
      this.#allowance = findAllowance(this.token.document);
      super.refresh(data);
    }

    protected override _getSegmentStyle(waypoint: Waypoint): foundry.canvas.interaction.Ruler.SegmentStyle {
      return { ...super._getSegmentStyle(waypoint), ...this.#chooseColour(waypoint) };
    }

    protected override _getGridHighlightStyle(
      waypoint: Waypoint,
      offset: foundry.grid.BaseGrid.Offset3D,
    ): foundry.canvas.placeables.tokens.TokenRuler.GridHighlightStyle {
      return { ...super._getGridHighlightStyle(waypoint, offset), ...this.#chooseColour(waypoint) };
    }

    /** The label says it too, for those who cannot tell the colours apart. */
    protected override _getWaypointLabelContext(
      waypoint: Waypoint,
      state: foundry.canvas.placeables.tokens.TokenRuler.State,
    ): foundry.canvas.placeables.tokens.TokenRuler.WaypointContext | void {
      const context = super._getWaypointLabelContext(waypoint, state);
      if (!context?.cost || this.#allowance === null || waypoint.actionConfig.teleport) return context;
      const total = t("KTB.modules.ruler", { moved: context.cost.total, allowed: roundMetres(this.#allowance) });
      return { ...context, cost: { ...context.cost, total } };
    }

    /** A waypoint's cost counts from the start of the token's movement history, which each Cut clears. */
    #chooseColour({ measurement, actionConfig }: Waypoint): { color?: number } {
      if (this.#allowance === null || actionConfig.teleport) return {};
      return { color: measurement.cost <= this.#allowance + TOLERANCE ? COLOURS.within : COLOURS.beyond };
    }
  }
  CONFIG.Token.rulerClass = SystemTokenRuler;
}
