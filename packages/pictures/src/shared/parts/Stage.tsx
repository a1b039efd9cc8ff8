import { Scroller, type ScrollerProps } from "./Scroller.tsx";

/** Holds a drawing that is only looked at, and scrolls sideways if that is too wide. */
export function Stage(props: ScrollerProps) {
  return <Scroller className="pic-stage" {...props} />;
}
