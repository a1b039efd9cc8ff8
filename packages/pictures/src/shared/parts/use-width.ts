import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/** The column that a desktop gives a picture; used until the real one is measured, and where there is no DOM. */
const USUAL_WIDTH = 560;

export function useWidth(): [RefObject<HTMLElement | null>, number] {
  const ref = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(USUAL_WIDTH);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null) return;
    // Rounded down, so that parts which add up to it do not wrap. A hidden element measures 0, and keeps its layout.
    const measure = () => setWidth((last) => Math.floor(element.getBoundingClientRect().width) || last);
    measure();
    // Waiting a frame keeps the new layout's height from feeding back into the same round of observations.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
