import CRC32 from "crc-32";

/** A short name for a text, by which it can be known again without being kept. */
export const checksumOf = (text: string): string => (CRC32.str(text) >>> 0).toString(36);
