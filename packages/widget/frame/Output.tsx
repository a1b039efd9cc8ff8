import { FailurePicture, Picture, PictureBoundary, Prose, Savable } from "@rowsplit/pictures";
import { describeFailure, describeValue } from "@rowsplit/pictures/describe";
import type { ViewRequest } from "@rowsplit/pictures/views";
import { type ReactNode, useMemo, useState } from "react";
import type { Capture } from "./read-capture.ts";

function download(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
}

export function Output({ capture }: { capture: Capture }) {
  const { name, value, pipelines } = capture;
  const [request, setRequest] = useState<ViewRequest>({});
  const [notice, setNotice] = useState<string>();
  const view = useMemo(() => describeValue(value, request, name ?? undefined), [value, request, name]);
  const failures = useMemo(
    () =>
      [...pipelines.keys()]
        .flatMap(({ stage }) => stage.captured?.preview?.().error ?? [])
        .map((error) => describeFailure(error)),
    [pipelines],
  );
  const notes = [
    ...new Set([
      ...capture.notes,
      ...[...pipelines.values()].flatMap((each) => each.notes),
      ...(notice ? [notice] : []),
    ]),
  ];
  const framed = (shows: unknown, picture: ReactNode, key?: number) => (
    <PictureBoundary key={key} shows={shows}>
      <Savable onSave={download} onError={({ message }) => setNotice(`The picture was not saved. ${message}`)}>
        {picture}
      </Savable>
    </PictureBoundary>
  );
  return (
    <>
      {notes.length > 0 && (
        <ul className="notes">
          {notes.map((note) => (
            <li key={note}>
              <Prose text={note} />
            </li>
          ))}
        </ul>
      )}
      {failures.map((failure, at) => framed(failure, <FailurePicture failure={failure} />, at))}
      {framed(
        view,
        <Picture
          view={view}
          name={name ?? undefined}
          expression={name ?? "value"}
          onRequest={setRequest}
          onPoint={() => {}}
        />,
      )}
    </>
  );
}
