/** How far each arrow key moves in a grid. */
export const ARROW_STEPS: Record<string, readonly [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
