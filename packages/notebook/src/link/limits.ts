/** The most text that a link holds, in bytes of UTF-8 before compression. */
export const MAX_LINK_BYTES = 2_000_000;
export const MAX_LINK_CELLS = 500;
/** The longest that is read. Chromium refuses addresses past 2 MiB; this leaves room for what comes before. */
export const MAX_FRAGMENT_LENGTH = 2_000_000;
/** The longest that is written, so that it opens in every browser: Firefox refuses addresses past 1 MiB. */
export const MAX_PORTABLE_LENGTH = 1_000_000;

export const LINK_LIMITS = `${MAX_LINK_BYTES / 1e6} MB of text in ${MAX_LINK_CELLS} cells`;
