import type { DatasetView } from "@rowsplit/notebook";
import { lazy, Suspense } from "react";
import type { SizedProps } from "../props.ts";

const DatasetPicture = lazy(() => import("./DatasetPicture.tsx"));

export function LazyDatasetPicture(props: SizedProps<DatasetView>) {
  return (
    <Suspense fallback={<p className="pic-title">Dataset</p>}>
      <DatasetPicture {...props} />
    </Suspense>
  );
}
