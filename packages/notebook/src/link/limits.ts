/** The most text that a link holds, in bytes of UTF-8 before compression. */
export const MAX_LINK_BYTES = 2_000_000;
export const MAX_LINK_CELLS = 500;
/** Chromium refuses addresses past 2 MiB; this leaves room for what comes before the fragment. */
export const MAX_FRAGMENT_LENGTH = 2_000_000;

export const LINK_LIMITS = `${MAX_LINK_BYTES / 1e6} MB of text in ${MAX_LINK_CELLS} cells`;
