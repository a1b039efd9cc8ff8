import { type ComponentType, lazy, Suspense } from "react";

/** For a picture that most notebooks never draw: its code and styles wait until one does. */
export function whenLoaded<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
