import { lazy, type ReactNode, Suspense, useEffect } from "react";
import type { DialogProps } from "../controls/Dialog.tsx";
import { useNotebook } from "../state/store.ts";

/** A dialog whose code waits until it is opened. If that fails, a notice says so by `name`. */
export function lazyDialog(name: string, load: () => Promise<{ default(props: DialogProps): ReactNode }>) {
  function NotLoaded({ onClose }: DialogProps): ReactNode {
    useEffect(() => {
      useNotebook.setState({ notice: `${name} did not load. Check the connection, and reload the page.` });
      onClose();
    }, [onClose]);
    return null;
  }
  const Loaded = lazy(() => load().catch(() => ({ default: NotLoaded })));
  return (props: DialogProps) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
