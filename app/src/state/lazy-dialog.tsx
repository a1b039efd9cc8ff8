import { lazy, type ReactNode, Suspense, useEffect } from "react";
import type { DialogProps } from "../controls/Dialog.tsx";
import { useNotebook } from "../state/store.ts";

/** A dialog whose code waits until it is opened. If that fails, a notice says so by `name`. */
export function lazyDialog<Props extends DialogProps>(
  name: string,
  load: () => Promise<{ default(props: Props): ReactNode }>,
) {
  function NotLoaded({ onClose }: Props): ReactNode {
    useEffect(() => {
      useNotebook.setState({ notice: `${name} did not load. Check the connection, and reload the page.` });
      onClose();
    }, [onClose]);
    return null;
  }
  const Loaded = lazy(() => load().catch(() => ({ default: NotLoaded })));
  return (props: Props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
