import { whenLoaded } from "../when-loaded.tsx";

const loadAll = () => import("./loaded.ts");

export const ENCODER_PICTURES = {
  variant: whenLoaded(async () => (await loadAll()).VariantPicture),
  extension: whenLoaded(async () => (await loadAll()).ExtensionPicture),
  encoder: whenLoaded(async () => (await loadAll()).EncoderPicture),
};
