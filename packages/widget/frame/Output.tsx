import { CheckerContext, FailurePicture, Picture, PictureBoundary, Prose, Savable } from "@rowsplit/pictures";
import { describeValue } from "@rowsplit/pictures/describe";
import type { ViewRequest } from "@rowsplit/pictures/views";
import { type ReactNode, useMemo, useState } from "react";
import { describeSurroundings } from "./describe.ts";
import type { Capture } from "./read-capture.ts";

function download(file: File): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}

function Framed({ shows, children }: { shows: unknown; children: ReactNode }) {
  const [problem, setProblem] = useState<string>();
  return (
    <PictureBoundary shows={shows}>
      <Savable onSave={download} onError={({ message }) => setProblem(message)}>
        {children}
      </Savable>
      {problem && <p className="pic-warning">The picture was not saved. {problem}</p>}
    </PictureBoundary>
  );
}

export function Output({ capture }: { capture: Capture }) {
  const name = capture.name ?? undefined;
  const [request, setRequest] = useState<ViewRequest>({});
  const view = useMemo(() => describeValue(capture.value, request, name), [capture, request, name]);
  const { notes, failures, check } = useMemo(() => describeSurroundings(capture), [capture]);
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
      {failures.map((failure) => (
        <Framed key={failure.message} shows={failure}>
          <FailurePicture failure={failure} />
        </Framed>
      ))}
      <CheckerContext value={check && { state: check }}>
        <Framed shows={view}>
          <Picture view={view} name={name} expression={name ?? "value"} onRequest={setRequest} onPoint={() => {}} />
        </Framed>
      </CheckerContext>
    </>
  );
}
