import type { View, ViewRequest } from "./kinds.ts";
import type { Drawer, PictureProps } from "./shared/parts/props.ts";
import { Switch } from "./shared/parts/Switch.tsx";
import { useLanguage } from "./shared/parts/use-language.ts";
import { useWidth } from "./shared/parts/use-width.ts";
import type { BaseView } from "./shared/view/base.ts";
import type { Language } from "./shared/words/language.ts";

const modules = import.meta.glob<Record<string, Drawer<BaseView>>>("./*/draw.ts", { eager: true, import: "default" });
const DRAWERS = Object.fromEntries(Object.values(modules).flatMap((drawers) => Object.entries(drawers)));

export function spokenView(view: BaseView, language: Language): string {
  return DRAWERS[view.kind].spoken(view, language);
}

/** Whether a picture goes below its cell's code rather than beside it. */
export function needsFullWidth(view: BaseView): boolean {
  return DRAWERS[view.kind].isWide?.(view, needsFullWidth) ?? false;
}

function Inner({ onRequest, ...props }: PictureProps & { width: number }) {
  const { kind, choices } = props.view;
  const Drawn = DRAWERS[kind].Picture;
  return (
    <>
      {choices && (
        <div className="pic-rules pic-choices">
          <span aria-hidden="true">Draw as</span>
          <Switch
            label="Draw as"
            options={choices.offered}
            chosen={choices.chosen}
            nameOf={String}
            onChoose={(as) => onRequest({ as })}
          />
        </div>
      )}
      <Drawn
        {...props}
        Inner={Inner}
        onRequest={(request) => onRequest(choices ? { as: choices.chosen, ...request } : request)}
      />
    </>
  );
}

/** Draws any view, as wide as its column. */
export function Picture(props: PictureProps<View, ViewRequest>) {
  const [ref, width] = useWidth();
  return (
    <figure
      ref={ref}
      className="pic"
      data-view={props.view.kind}
      aria-label={props.name ?? "Result"}
      aria-description={spokenView(props.view, useLanguage())}
    >
      <Inner {...props} width={width} />
    </figure>
  );
}
