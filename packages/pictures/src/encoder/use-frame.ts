import { createContext, useContext, useState } from "react";
import type { PictureProps } from "../shared/parts/props.ts";
import { type Pointed, useReadout } from "../shared/parts/reading.ts";
import type { EncoderRequest } from "./request.ts";

/** What the many small grids of one picture share: its request, and the readout in its header. */
export function useFrame(
  { expression, onRequest }: Pick<PictureProps, "expression" | "onRequest">,
  initial: EncoderRequest = {},
  fallback: Pointed | null = null,
) {
  const [request, setRequest] = useState(initial);
  const [pointed, setPointed] = useState<{ id: string; at: Pointed } | null>(null);
  const readout = useReadout(expression, pointed?.at ?? fallback);

  function ask(changes: EncoderRequest): void {
    const next = { ...request, ...changes };
    setRequest(next);
    onRequest(next);
  }

  return {
    readout,
    ask,
    moveWindow: (id: string, focus: readonly number[]) => ask({ windows: { ...request.windows, [id]: focus } }),
    /** A grid that lets go clears the readout only if no other has taken it since. */
    point: (id: string, at: Pointed | null) => setPointed((last) => (at ? { id, at } : last?.id === id ? null : last)),
  };
}

export type Frame = ReturnType<typeof useFrame>;

export const FrameContext = createContext<Frame | null>(null);

export function useEnclosingFrame(): Frame {
  const frame = useContext(FrameContext);
  if (frame === null) throw new Error("This part of a picture must be drawn inside a FrameContext.");
  return frame;
}
