import { useEffect, useRef } from "react";

/** The file's name, which takes the focus as the explorer opens. */
export function Title({ name }: { name: string }) {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h1 ref={title} tabIndex={-1}>
      {name}
    </h1>
  );
}
