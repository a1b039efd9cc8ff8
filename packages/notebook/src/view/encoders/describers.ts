export const ENCODER_DESCRIBERS = [] as const;
