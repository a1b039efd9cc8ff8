/** A fix that one click makes. */
export interface Offer {
  label: string;
  /** The text that it puts into the cell. */
  written: string;
  apply(): void;
}
