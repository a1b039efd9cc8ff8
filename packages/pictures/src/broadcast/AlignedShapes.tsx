import { Check, Minus, X } from "lucide-react";
import { sourceTone } from "../shared/grid/paint.ts";
import { Prose } from "../shared/parts/Prose.tsx";
import { Stage } from "../shared/parts/Stage.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Alignment, AxisSize } from "./schema.ts";
import { axisSentence, sizeText, verdictText } from "./words.ts";

const ICONS = { equal: Check, stretches: Check, clash: X, open: Minus };

interface RowProps {
  name: string;
  axes: readonly AxisSize[];
  verdicts: Alignment["verdicts"];
  tone?: number;
}

function ShapeRow({ name, axes, verdicts, tone }: RowProps) {
  const language = useLanguage();
  return (
    <tr data-tone={tone}>
      <th scope="row">{name}</th>
      {axes.map((size, axis) => (
        <td key={axis} data-size={size.kind} data-verdict={verdicts[axis]}>
          {sizeText(size, language)}
        </td>
      ))}
    </tr>
  );
}

/** Shapes lined up from the right, with a verdict and a sentence for each axis. */
export function AlignedShapes({ alignment }: { alignment: Alignment }) {
  const language = useLanguage();
  const { operands, result, verdicts, clash } = alignment;
  const axes = [...verdicts.keys()];
  return (
    <div className="pic-aligned">
      <Stage>
        <table>
          <caption>Shapes, lined up from the right</caption>
          <thead>
            <tr>
              <td />
              {axes.map((axis) => (
                <th key={axis} scope="col" data-verdict={verdicts[axis]}>
                  axis {axis}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {operands.map((operand, at) => (
              <ShapeRow
                key={at}
                name={operand.name}
                axes={operand.axes}
                verdicts={verdicts}
                tone={clash ? undefined : sourceTone(at)}
              />
            ))}
            {result && <ShapeRow name="result" axes={result} verdicts={verdicts} />}
          </tbody>
          <tfoot>
            <tr>
              <td />
              {verdicts.map((verdict, axis) => {
                const Icon = ICONS[verdict];
                return (
                  <td key={axis} data-verdict={verdict}>
                    <Icon /> {verdictText(alignment, axis)}
                  </td>
                );
              })}
            </tr>
          </tfoot>
        </table>
      </Stage>
      <dl>
        {axes.toReversed().map((axis) => (
          <div key={axis} data-verdict={verdicts[axis]}>
            <dt>Axis {axis}</dt>{" "}
            <dd>
              <Prose text={axisSentence(alignment, axis, language)} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
