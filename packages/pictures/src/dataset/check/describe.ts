import type { errors } from "@rowsplit/core";
import { type BadCause, type CheckProgress, type FilePlace, pipelineFailureOf } from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { coreProse } from "../../shared/describe/language.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { type CauseView, CHECK_LIMITS, type Found, type Hidden, type Place } from "./schema.ts";

const prose = (message: string): string => clip(coreProse(message), LIMITS.message);

type Diagnosed = Partial<Pick<BadCause, "name" | "code" | "path">>;

/** The feature that could not be parsed, if that is the fault. */
export function faultyKeyOf({ code, path }: Diagnosed): string | undefined {
  return code?.startsWith("feature-") && typeof path?.[0] === "string" ? path[0] : undefined;
}

/** The second argument is the class and the diagnosis of the error that they are places of. */
export function describePlaces(places: readonly FilePlace[], error: Diagnosed = {}): Place[] {
  const key = faultyKeyOf(error);
  return places.slice(0, CHECK_LIMITS.places).map((place) => ({
    ...place,
    file: clip(place.file, CHECK_LIMITS.path),
    ...(error.name === "NotFoundError" && place.unit === "file" && { isMissing: true }),
    ...(key !== undefined && { key: clip(key) }),
  }));
}

export function describeCause({
  stageName,
  name,
  code,
  path,
  problem,
  fix,
  verdict,
  count,
  ignored,
  elements,
}: BadCause): CauseView {
  return {
    stageName: coreProse(stageName),
    name: clip(name, LIMITS.label),
    code: clip(code),
    problem: prose(problem),
    fix: prose(fix),
    verdict,
    count,
    ignored,
    elements: elements.slice(0, CHECK_LIMITS.elements).map(({ element, row, source, places, isGroup, message }) => {
      return {
        element,
        row,
        source,
        isGroup,
        places: describePlaces(places, { name, code, path }),
        message: prose(message),
      };
    }),
  };
}

export function describeFound(progress: CheckProgress): Found {
  const { status, extent, unit, bad, ignored, lost, causes } = progress;
  // A copy is no cure where the pipeline is at fault, and would be all but empty.
  const isCurable = causes.every(({ verdict }) => verdict !== "pipeline");
  const isWhole = (status === "ended" || status === "failed") && extent !== "halted";
  const all = isCurable && isWhole ? progress.files : [];
  const files = all.filter(({ file }) => file.length <= CHECK_LIMITS.path).slice(0, CHECK_LIMITS.files);
  return {
    ...{ extent, unit, bad, ignored, lost },
    causes: causes.slice(0, CHECK_LIMITS.causes).map(describeCause),
    files: files.map(({ file, count, unit, isPaired, keepsHeading }) => ({
      file,
      count,
      unit,
      isPaired,
      keepsHeading,
    })),
    omittedFiles: all.length - files.length,
  };
}

export function describeHidden(hidden: readonly errors.RowsplitError[]): Hidden {
  if (hidden.length === 0) return undefined;
  return hidden.slice(0, CHECK_LIMITS.hidden).map((error) => ({
    message: prose(error.problem),
    places: describePlaces(pipelineFailureOf(error)?.places ?? [], { ...error.diagnosis, name: error.name }),
  }));
}

/** Every bad element, as pieces of a CSV file in the notebook's language. */
export function listOfCheck(progress: CheckProgress): Iterable<string> {
  return progress.list(coreProse);
}
