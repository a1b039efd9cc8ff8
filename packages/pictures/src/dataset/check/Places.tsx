import "./check.css";
import { createContext, use } from "react";
import type { Place } from "./schema.ts";
import { placeText, recordText } from "./words.ts";

/** Shows a record in the explorer. */
export const OpenPlaceContext = createContext<((place: Place) => void) | undefined>(undefined);

/** Records and files by name, each with a button that opens it. */
export function Places({ places }: { places: readonly Place[] }) {
  const open = use(OpenPlaceContext);
  return places.map((place, at) => (
    <span key={at} className="ds-place">
      <span>
        {place.record !== undefined && `${recordText(place)} of `}
        <samp>{place.file}</samp>
      </span>{" "}
      {open && !place.isMissing && (
        <button
          type="button"
          className="button ds-open"
          aria-label={`Open ${placeText(place)}`}
          onClick={() => open(place)}
        >
          Open
        </button>
      )}
    </span>
  ));
}
