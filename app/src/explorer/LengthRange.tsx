import type { Lengths, RecordPlace } from "@rowsplit/core/internal";
import { grouped } from "@rowsplit/pictures";
import { histogramBars, MOST_BARS } from "./histogram.ts";
import type { Leads } from "./use-browser.ts";

const BAR_STEP = 4;
const HEIGHT = 22;

interface Props {
  lengths: Lengths;
  unit?: string;
  goTo: Leads["goTo"];
}

/** The shortest and the longest, each leading to its first record, and a histogram of what lies between. */
export function LengthRange({ lengths, unit, goTo }: Props) {
  const { min, max, shortest, longest } = lengths;
  const bars = histogramBars(lengths);
  const commonest = bars.find(({ height }) => height === 1) ?? bars[0];
  function end(length: number, place: RecordPlace, word: string) {
    const label = `${grouped(length)}: go to the ${word}`;
    return (
      <button type="button" className="explorer-link" aria-label={label} title={label} onClick={() => goTo(place)}>
        {grouped(length)}
      </button>
    );
  }
  return (
    <div className="explorer-lengths">
      <span>
        {min === max ? (
          grouped(min)
        ) : (
          <>
            {end(min, shortest, "shortest")}–{end(max, longest, "longest")}
          </>
        )}
        {unit && ` ${unit}`}
      </span>
      <svg
        width={MOST_BARS * BAR_STEP}
        height={HEIGHT + 1}
        role="img"
        aria-label={`Histogram, tallest at ${commonest.from}`}
      >
        <rect className="explorer-axis" y={HEIGHT} width={MOST_BARS * BAR_STEP} height={1} />
        {bars.map(({ from, to, height }, at) => {
          // One odd record among millions must still show.
          const pixels = height === 0 ? 0 : Math.max(2, Math.round(height * HEIGHT));
          return (
            <rect key={from} x={at * BAR_STEP} y={HEIGHT - pixels} width={BAR_STEP - 1} height={pixels}>
              <title>{from === to ? from : `${from}–${to}`}</title>
            </rect>
          );
        })}
      </svg>
    </div>
  );
}
