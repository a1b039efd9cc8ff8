import { useLanguage } from "../shared/parts/use-language.ts";
import "./steps.css";
import { AlignedShapes } from "../broadcast/AlignedShapes.tsx";
import { opLabel } from "../shared/words/spelling.ts";
import { Flow } from "./Flow.tsx";
import { LeafRoutes } from "./LeafRoutes.tsx";
import type { StepProps } from "./props.ts";

function Body(props: StepProps) {
  const { routes, alignment, origin } = props.view;
  if (origin === "released") {
    return <p className="pic-hint">This step's values were let go, because the cell's steps held too much memory.</p>;
  }
  if (routes) return <LeafRoutes routes={routes} onRequest={props.onRequest} />;
  return (
    <div className="step-columns">
      {alignment && <AlignedShapes alignment={alignment} />}
      <Flow {...props} />
    </div>
  );
}

/** One step in full. */
export function StepPicture(props: StepProps) {
  const language = useLanguage();
  const { number, op } = props.head;
  return (
    <figure className="pic" data-view="step" aria-label={`Step ${number}: ${opLabel(op, language)}`}>
      <Body {...props} />
    </figure>
  );
}
