import "./charts.css";
import { shownText } from "@rowsplit/pictures/describe/record";
import { useEffect, useMemo, useRef } from "react";
import { SavablePicture } from "../files/SavablePicture.tsx";
import { type FileGroup, groupName } from "../state/files.ts";
import { Compare } from "./Compare.tsx";
import { Facts } from "./Facts.tsx";
import { Gallery } from "./Gallery.tsx";
import { OpenedRecord } from "./OpenedRecord.tsx";
import { OtherContents } from "./OtherContents.tsx";
import { ParseSpec } from "./ParseSpec.tsx";
import { Problems } from "./Problems.tsx";
import { RecordList } from "./RecordList.tsx";
import { Schema } from "./Schema.tsx";
import { type Scan, startScan, useScans } from "./scans.ts";
import { Tags } from "./Tags.tsx";
import { Title } from "./Title.tsx";
import { type Leads, useBrowser } from "./use-browser.ts";
import { useExplanation } from "./use-explanation.ts";
import { useImageKeys } from "./use-image-keys.ts";
import { useSoughtRecord } from "./use-sought-record.ts";
import { Values } from "./Values.tsx";

const STARTING: Scan = { status: "running" };

/** What one record file holds, or several shards together. */
export function RecordsExplorer({ group }: { group: FileGroup }) {
  const scan = useScans((scans) => scans[group.id]) ?? STARTING;
  const { summary, status } = scan;
  const browser = useBrowser(group.files, summary);
  const { spec, tfds, context } = useExplanation(group, summary);
  const imageKeys = useImageKeys(summary, context, browser.rows);
  const figure = useRef<HTMLElement>(null);
  const records = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!useScans.getState()[group.id]) startScan(group);
  }, [group]);

  const { goTo, filterBy } = browser;
  const leads = useMemo((): Leads => {
    // The list may be below the window.
    function andShow<Target>(lead: (target: Target) => void) {
      return (target: Target): void => {
        lead(target);
        records.current?.scrollIntoView({ block: "nearest" });
      };
    }
    return { goTo: andShow(goTo), filterBy: andShow(filterBy) };
  }, [goTo, filterBy]);

  const isDone = status === "done";
  const name = shownText(groupName(group));
  const hasRecords = summary !== undefined && summary.records > 0;
  const keyAtFault = useSoughtRecord(group.files, browser, figure);
  return (
    <SavablePicture>
      <figure ref={figure} className="explorer" data-view="records" data-scan={status} aria-label={name}>
        <figcaption>
          <Title name={name} />
          <Facts group={group} scan={scan} tfds={tfds} />
        </figcaption>
        {scan.problem && (
          <p className="explorer-problems" data-damage role="alert">
            {scan.problem}
          </p>
        )}
        {summary && <Problems summary={summary} notes={tfds?.problems} isDone={isDone} goTo={leads.goTo} />}
        {hasRecords && (
          <div className="explorer-card explorer-summary">
            {summary.keys.length > 0 ? (
              <Schema summary={summary} spec={spec} isDone={isDone} {...leads} />
            ) : summary.tags.length > 0 ? (
              <Tags summary={summary} goTo={leads.goTo} />
            ) : (
              <OtherContents summary={summary} holds={spec?.decoding?.holds} goTo={leads.goTo} />
            )}
            <ParseSpec summary={summary} spec={spec} />
          </div>
        )}
        {hasRecords && imageKeys.length > 0 && (
          <Gallery files={group.files} summary={summary} context={context} keys={imageKeys} goTo={leads.goTo} />
        )}
        {(hasRecords || browser.rows.some(({ entry }) => "bytes" in entry)) && (
          <div ref={records} className="explorer-card explorer-records">
            <RecordList files={group.files} summary={summary} browser={browser} />
            {browser.opened && (
              <OpenedRecord row={browser.opened} summary={summary} context={context} keyAtFault={keyAtFault} />
            )}
          </div>
        )}
        {hasRecords && <Values summary={summary} declared={tfds?.features} isDone={isDone} filterBy={leads.filterBy} />}
        {hasRecords && summary.keys.length > 0 && (
          <Compare group={group} summary={summary} declared={tfds?.features} isDone={isDone} />
        )}
      </figure>
    </SavablePicture>
  );
}
