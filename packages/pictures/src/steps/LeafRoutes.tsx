import { useLanguage } from "../shared/parts/use-language.ts";
import "./step-routes.css";
import { NestTree } from "../nest/NestTree.tsx";
import { sourceTone } from "../shared/grid/paint.ts";
import { Jump } from "../shared/parts/Jump.tsx";
import { Stage } from "../shared/parts/Stage.tsx";
import { useWidth } from "../shared/parts/use-width.ts";
import { NEST_MODULES } from "../shared/words/spelling.ts";
import { count, fitText } from "../shared/words/text.ts";
import type { StepProps } from "./props.ts";
import { END_HEIGHT, layoutRoutes, ROUTES_HEADING } from "./routes-layout.ts";
import type { Routes } from "./schema.ts";

/** Which leaf went where in a call of either nest. */
export function LeafRoutes({ routes, onRequest }: { routes: Routes } & Pick<StepProps, "onRequest">) {
  const language = useLanguage();
  const { guide, guideName, leaves, leafCount, inputNames, inputCount, fixed } = routes;
  const [ref, room] = useWidth();
  const { tree, columns, lines, folded, cutX, width, height } = layoutRoutes(routes, room, language);
  const show = fixed ? undefined : (leaf: number | readonly number[]) => onRequest({ leaf });
  const spoken = lines.map(
    ({ number, ends }) => `Leaf ${number}: ${ends.map(({ title }, at) => `${columns[at].name} ${title}`).join(", ")}`,
  );
  return (
    <section ref={ref} className="step-flow">
      <b>Where each leaf went</b>
      <Stage>
        <svg className="step-routes" width={width} height={height} role="img" aria-label={spoken.join(". ")}>
          <text className="step-routes-name" y={9}>
            {guideName}
          </text>
          {columns.map(({ name, x, width, isResult }, at) => (
            <text key={at} className="step-routes-name" x={x} y={9} data-tone={isResult ? undefined : sourceTone(at)}>
              {fitText(name, width, 13)}
            </text>
          ))}
          <g transform={`translate(0 ${ROUTES_HEADING})`}>
            <NestTree
              role="presentation"
              layout={tree}
              onGapClick={show}
              onFold={show && (({ positions }) => show([...positions, 0]))}
            />
            {cutX !== undefined && <path className="step-cut" d={`M${cutX} -4V${tree.height}`} />}
            {folded.map(({ positions, x, y, text }) => (
              <text key={String(positions)} className="pic-note" x={x} y={y}>
                {text}, folded
              </text>
            ))}
            {lines.map(({ number, y, startX, ends }) => (
              <g key={number} className="step-route">
                <path d={`M${startX} ${y}H${ends.at(-1)?.x ?? startX}`} />
                {ends.map((end, at) => (
                  <g
                    key={at}
                    data-tone={columns[at].isResult ? undefined : sourceTone(at)}
                    data-cut={end.cut || undefined}
                  >
                    <title>{end.title}</title>
                    {columns[at].isResult && <path d={`M${end.x - 7} ${y - 4}l5 4l-5 4`} />}
                    <rect x={end.x} y={y - END_HEIGHT / 2} width={end.width} height={END_HEIGHT} rx={3} />
                    <text className="step-route-path" x={end.pathX} y={y}>
                      {end.path}
                    </text>
                    <text x={end.textX} y={y}>
                      {end.text}
                    </text>
                    {end.cut && (
                      <text className="step-route-note" x={end.noteX} y={y}>
                        {end.note}
                      </text>
                    )}
                  </g>
                ))}
              </g>
            ))}
          </g>
        </svg>
      </Stage>
      <div className="step-footer pic-footer">
        <span>
          {count(leafCount, "leaf", "leaves")}, as {NEST_MODULES[guide.rules]} sees them
          {leaves.length < leafCount && `; ${leaves.length} drawn`}
        </span>
        {cutX !== undefined && (
          <span>The shallow tree cuts at the dashed line: whatever lies past it is one leaf.</span>
        )}
        {inputCount > inputNames.length && <span>{count(inputCount - inputNames.length, "more input")} not drawn</span>}
        {show && leaves.length < leafCount && (
          <Jump unit="leaf" size={leafCount} rank={1} onJump={([leaf]) => show(leaf)} />
        )}
      </div>
    </section>
  );
}
