export type CapturedCheck = unknown;
