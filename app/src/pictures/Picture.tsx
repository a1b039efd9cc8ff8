import type { PictureProps } from "./props.ts";

export function Picture({ view, name }: PictureProps) {
  return (
    <figure data-view={view.kind}>
      {name} {view.kind === "value" ? view.text : view.kind}
    </figure>
  );
}
