export const encoderViewSchemas = [] as const;
