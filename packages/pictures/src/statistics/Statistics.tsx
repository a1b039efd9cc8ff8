import "./statistics.css";
import { max } from "d3-array";
import { interpolateRound } from "d3-interpolate";
import { scaleBand, scaleLinear } from "d3-scale";
import { count, shortNumber } from "../shared/words/text.ts";
import type { StatisticsView } from "./schema.ts";
import { nonfiniteText, rangeText } from "./words.ts";

const [WIDTH, HEIGHT] = [132, 32];
/** A bin of one value in a million must still show. */
const LOWEST_BAR = 2;

function Histogram({ edges, isWhole, bins }: NonNullable<StatisticsView["histogram"]>) {
  const x = scaleBand(bins.keys(), [0, WIDTH]).paddingInner(0.15).round(true);
  const height = scaleLinear([0, max(bins) ?? 0], [LOWEST_BAR, HEIGHT - 1]).interpolate(interpolateRound);
  function binText(bin: number): string {
    const [from, to] = edges.slice(bin);
    return !isWhole ? `${from} to under ${to}` : to - from === 1 ? String(from) : `${from} to ${to - 1}`;
  }
  return (
    <svg width={WIDTH} height={HEIGHT} role="img" aria-label={`Histogram from ${binText(0)}: ${bins.join(", ")}`}>
      {bins.map(
        (values, bin) =>
          values > 0 && (
            <rect key={bin} x={x(bin)} y={HEIGHT - 1 - height(values)} width={x.bandwidth()} height={height(values)}>
              <title>{`${binText(bin)}: ${count(values, "value")}`}</title>
            </rect>
          ),
      )}
      <line x2={WIDTH} y1={HEIGHT - 0.5} y2={HEIGHT - 0.5} />
    </svg>
  );
}

/** The range, mean and histogram of all of a tensor's values, whichever of them its picture shows. */
export function Statistics({ of }: { of: StatisticsView }) {
  const nonfinite = nonfiniteText(of);
  return (
    <div className="pic-statistics">
      {of.histogram && <Histogram {...of.histogram} />}
      <p>
        <b>{rangeText(of)}</b>
        {of.finite && of.histogram && `, mean ${shortNumber(of.finite.mean)}`}
        <br />
        {count(of.size, "value")} in all
        {nonfinite && (
          <>
            , with <span className="pic-warning">{nonfinite}</span>
          </>
        )}
      </p>
    </div>
  );
}
