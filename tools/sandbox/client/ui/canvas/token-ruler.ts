import type { Token } from "./token";

interface Waypoint {
  measurement: { cost: number };
}

/**
 * The sandbox draws no ruler as a token is dragged. This is the class that a system extends: `refresh` asks for the
 * style and label of each waypoint, and keeps the answers in `drawn` for a test to read.
 */
export class TokenRuler {
  drawn: object[] = [];

  constructor(readonly token: Token) {}

  refresh({ passedWaypoints, pendingWaypoints }: Record<"passedWaypoints" | "pendingWaypoints", Waypoint[]>): void {
    this.drawn = [...passedWaypoints, ...pendingWaypoints].map((waypoint, index) => ({
      segment: this._getSegmentStyle(waypoint),
      space: this._getGridHighlightStyle(waypoint),
      label: this._getWaypointLabelContext(waypoint, { index }),
    }));
  }

  protected _getSegmentStyle(_waypoint: Waypoint): object {
    return { width: 4, color: 0, alpha: 1 };
  }

  protected _getGridHighlightStyle(_waypoint: Waypoint): object {
    return { color: 0, alpha: 0.5 };
  }

  /** Not every waypoint has a label. Here the first has none. */
  protected _getWaypointLabelContext({ measurement }: Waypoint, { index }: { index: number }): object | undefined {
    return index === 0 ? undefined : { cost: { total: String(measurement.cost), units: this.token.scene.grid.units } };
  }
}
