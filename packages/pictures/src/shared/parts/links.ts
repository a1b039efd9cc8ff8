import { curveBumpX, curveBumpY, curveStepBefore, line } from "d3-shape";

export type Point = [x: number, y: number];

const through = (curve: typeof curveBumpX) => {
  const path = line().curve(curve).digits(2);
  return (...points: Point[]): string => path(points) ?? "";
};

/** Each is straight between two points that are level, and otherwise leaves and arrives in its direction. */
export const linkAcross = through(curveBumpX);
export const linkDown = through(curveBumpY);
/** Down, and then across. */
export const elbow = through(curveStepBefore);
