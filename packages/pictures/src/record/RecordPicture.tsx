import { Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { count } from "../shared/words/text.ts";
import { RecordBytes } from "./RecordBytes.tsx";
import type { RecordView } from "./schema.ts";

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
