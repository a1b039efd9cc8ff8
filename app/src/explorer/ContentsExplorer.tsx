import { cellSource, variableFor } from "@rowsplit/core/internal";
import { Picture, Prose, Scroller, useLanguage } from "@rowsplit/pictures";
import { shownText, sizeText } from "@rowsplit/pictures/describe/record";
import type { View, ViewRequest } from "@rowsplit/pictures/views";
import { spellInPython } from "@rowsplit/python/names";
import { useEffect, useState } from "react";
import { openContents } from "../files/contents/reader.ts";
import type { Outline } from "../files/contents/worker.ts";
import { SavablePicture } from "../files/SavablePicture.tsx";
import { useSought } from "../files/sought.ts";
import { CodeSection } from "./CodeSection.tsx";
import { Excerpt } from "./Excerpt.tsx";
import { Title } from "./Title.tsx";

const ignore = () => {};

function useContents(file: File) {
  const language = useLanguage();
  const [read, setRead] = useState<{ outline: Outline; contents: ReturnType<typeof openContents> }>();
  const [request, setRequest] = useState<ViewRequest>({});
  const [view, setView] = useState<View>();
  useEffect(() => {
    const contents = openContents(file);
    contents.outline.then((outline) => setRead({ outline, contents }));
    return contents.close;
  }, [file]);
  useEffect(() => {
    // The worker answers in order, so the last view is that of the last request.
    if (read && "code" in read.outline) read.contents.describe(request, language).then(setView);
  }, [read, request, language]);
  return { outline: read?.outline, view, setRequest };
}

/** A file that is read as tensors: their picture, and the cell that gives them. */
export function ContentsExplorer({ file }: { file: File }) {
  const { outline, view, setRequest } = useContents(file);
  const language = useLanguage();
  const read = outline && "code" in outline ? outline : undefined;
  const name = shownText(file.name);
  const place = useSought((sought) => (sought.place?.record === undefined ? undefined : sought.place));
  return (
    <section className="explorer" aria-label={name} aria-busy={outline === undefined}>
      <header>
        <Title name={name} />
        <ul className="explorer-facts">
          {[...(read?.facts ?? []), sizeText(file.size), ...(outline ? [] : ["Reading…"])].map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
      </header>
      {place && <Excerpt file={file} place={place} />}
      {/* The code that read it knows the layout of a file that is in no format. */}
      {outline && "problem" in outline && !place?.layout && (
        <p className="explorer-problems" data-damage role="alert">
          <Prose text={language === "python" ? spellInPython(outline.problem) : outline.problem} />
        </p>
      )}
      {read && read.notes.length > 0 && (
        <Scroller as="ul" className="explorer-problems" aria-label="Notes">
          {read.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </Scroller>
      )}
      {read && view && (
        <div className="explorer-card explorer-contents">
          <section aria-label="Contents">
            <SavablePicture>
              <Picture
                view={view}
                expression={variableFor(file.name, language)}
                onRequest={setRequest}
                onPoint={ignore}
              />
            </SavablePicture>
          </section>
          <CodeSection cell={(spelling) => cellSource(read.code, file.name, spelling)} />
        </div>
      )}
    </section>
  );
}
