import type { FailureView } from "@rowsplit/notebook";

interface Props {
  failure: FailureView;
  place?: { line: number; column: number };
  onPlaceClick?(): void;
}

export function FailurePicture({ failure, place, onPlaceClick }: Props) {
  return (
    <figure data-view="error">
      {failure.name}: {failure.message} {failure.fix}
      {place && (
        <button type="button" onClick={onPlaceClick}>
          line {place.line}, column {place.column}
        </button>
      )}
    </figure>
  );
}
