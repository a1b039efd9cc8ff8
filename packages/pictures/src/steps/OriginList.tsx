import { storedItem } from "./connectors.ts";
import type { FlowLayout } from "./flow-layout.ts";
import { briefText, moreText, originName } from "./origin-words.ts";
import type { StepProps } from "./props.ts";
import type { Origins } from "./schema.ts";

interface Props extends Pick<StepProps, "onRequest"> {
  origins: Origins;
  flow: FlowLayout;
}

/** The first few origins by name. One that no panel shows is a button that brings it into view. */
export function OriginList({ origins, flow, onRequest }: Props) {
  const more = moreText(origins, origins.named.length);
  return (
    <>
      from{" "}
      {origins.named.map((origin, at) => {
        const { panel, item, index } = origin;
        const input = flow.inputs.find((each) => each.panel.id === panel);
        const isShown = input?.layout?.cells.some((box) => storedItem(box) === item);
        const name = originName(origin);
        return (
          <span key={at}>
            {at > 0 && ", "}
            <code>{name === origin.text ? name : `${name} = ${briefText(origin.text)}`}</code>
            {!isShown && !input?.panel.stretched && (
              <button
                type="button"
                className="pic-link"
                aria-label={`Show ${name}`}
                onClick={({ currentTarget }) => {
                  // This button is about to go.
                  currentTarget.closest<HTMLElement>(".step-origins")?.focus();
                  onRequest({ input: panel, focus: { [panel]: index } });
                }}
              >
                show
              </button>
            )}
          </span>
        );
      })}
      {more && ` and ${more}`}
    </>
  );
}
