import type { SizedProps } from "../shared/parts/props.ts";
import type { ValueView } from "./schema.ts";

export function ValueLine({ view, name }: SizedProps<ValueView>) {
  return (
    <>
      <p className="pic-value">
        {name !== undefined && <span className="pic-name">{name}</span>} <span data-type={view.type}>{view.text}</span>
      </p>
      {view.fault !== undefined && (
        <p className="pic-warning" data-fault>
          This value could not be drawn. Reading it threw <code>{view.fault}</code>
        </p>
      )}
    </>
  );
}
