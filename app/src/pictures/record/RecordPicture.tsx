import type { RecordView } from "@rowsplit/notebook";
import { Header } from "../parts/Header.tsx";
import type { SizedProps } from "../props.ts";
import { count } from "../text.ts";
import { RecordBytes } from "./RecordBytes.tsx";

/** A builder or an `Example` in a cell. */
export function RecordPicture({ view, name, onRequest }: SizedProps<RecordView>) {
  const features = view.fields.filter(({ isFeature }) => isFeature).length;
  return (
    <>
      <Header
        name={name}
        type={view.type}
        facts={count(features, "feature")}
        remark={`${count(view.size, "byte")}, serialized`}
      />
      <RecordBytes view={view} onReveal={(offset) => onRequest({ focus: [offset] })} />
    </>
  );
}
