import { createElement, type HTMLAttributes, useEffect, useRef, useState } from "react";

export type ScrollerProps = HTMLAttributes<HTMLElement> & { as?: "div" | "pre" | "ol" | "ul" };

/** A tab stop for as long as its content overflows, so that the keyboard can scroll it. */
export function Scroller({ as = "div", ...props }: ScrollerProps) {
  const ref = useRef<HTMLElement>(null);
  const [scrolls, setScrolls] = useState(false);
  // After every render, since the content may be another element by then. An observer forces no layout.
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const scrollsDown = getComputedStyle(element).overflowY === "auto" && element.scrollHeight > element.clientHeight;
      setScrolls(scrollsDown || element.scrollWidth > element.clientWidth);
    });
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  });
  return createElement(as, { ...props, ref, tabIndex: scrolls ? 0 : undefined });
}
