export const ENCODER_PICTURES = {};
