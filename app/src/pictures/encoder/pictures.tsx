import { type ComponentType, lazy, Suspense } from "react";

/** Most notebooks draw none of these, so their code and styles wait until one does. */
function whenLoaded<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}

const loadAll = () => import("./loaded.ts");

export const ENCODER_PICTURES = {
  variant: whenLoaded(async () => (await loadAll()).VariantPicture),
  extension: whenLoaded(async () => (await loadAll()).ExtensionPicture),
  encoder: whenLoaded(async () => (await loadAll()).EncoderPicture),
};
