import type { Part } from "../../../rules/body/parts";

export const FIGURE_SIZE = { width: 300, height: 310 } as const;

type Point = [x: number, y: number];

export interface PartDrawing {
  /** The outline, as an SVG path. */
  shape: string;
  /** Folds and features, as an SVG path. */
  lines: string;
  /** An SVG transform for both paths. */
  transform?: string;
  /** Where the line to the tag starts. */
  anchor: Point;
  /** The centre of the tag, which shows the Part's name and Health Levels. */
  tag: Point;
}

/** A figure's Parts, from back to front. */
export type Drawing = Record<Part, PartDrawing>;
