import { compareSummaries, type Declared, type KeyComparison, valueCounts } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { count, Histogram } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import { useEffect, useMemo, useState } from "react";
import { fileOf } from "../files/archives.ts";
import { type FileGroup, groupName, type TreeFile, useFiles } from "../state/files.ts";
import { Counts } from "./Counts.tsx";
import { otherSets } from "./other-sets.ts";
import { messageOf, pool, type Scan } from "./scans.ts";

const KEYS_SHOWN = 60;

const nameOf = (shards: readonly TreeFile[]): string => shownText(groupName({ files: shards }));

function useScanOf(shards: readonly TreeFile[] | undefined): Scan | undefined {
  const [scan, setScan] = useState<Scan>();
  useEffect(() => {
    setScan(shards && { status: "running" });
    if (shards === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    Promise.all(shards.map((shard) => fileOf(shard)))
      .then((files) => pool.summarize(files, { signal }))
      .then(
        (summary) => signal.aborted || setScan({ status: "done", summary }),
        (error) => signal.aborted || setScan({ status: "failed", problem: messageOf(error) }),
      );
    return () => controller.abort();
  }, [shards]);
  return scan;
}

function Key({
  comparison: { key, sides, differences },
  names,
}: {
  comparison: KeyComparison;
  names?: readonly string[];
}) {
  const counts = sides
    .flatMap((about) => (about ? [valueCounts(about, names) ?? []] : []))
    .filter((set) => set.length > 0);
  const numbers = sides.flatMap((about) => (about?.numbers?.finite ? about.numbers : []));
  return (
    <li>
      <h3>{shownText(key) || '""'}</h3>
      {differences.map((text) => (
        <p key={text}>{shownText(text)}</p>
      ))}
      {differences.length === 0 && <p className="explorer-hint">Nothing stands out.</p>}
      {counts.length === 2 ? (
        <Counts sets={counts} />
      ) : (
        numbers.length === 2 && (
          <div className="pic">
            <Histogram sets={numbers} />
          </div>
        )
      )}
    </li>
  );
}

interface Props {
  group: FileGroup;
  summary: Summary;
  declared?: readonly Declared[];
  isDone: boolean;
}

function Comparison({ group, summary, declared, isDone, other }: Props & { other: Summary }) {
  const keys = useMemo(() => compareSummaries(summary, other), [summary, other]);
  if (other.keys.length === 0) return <p>Those records have no keys to compare.</p>;
  const differing = keys.filter(({ differences }) => differences.length > 0);
  const ordered = [...differing, ...keys.filter(({ differences }) => differences.length === 0)];
  return (
    <>
      <p className="explorer-legend">
        <span>
          <i data-set={0} /> A: {shownText(groupName(group))}, {count(summary.records, "record")}
          {!isDone && " so far"}
        </span>
        <span>
          <i data-set={1} /> B: {shownText(groupName(other))}, {count(other.records, "record")}
          {other.damaged > 0 && `, ${count(other.damaged, "damaged place")}`}
        </span>
        <b>
          {differing.length} of {count(keys.length, "key")} {differing.length === 1 ? "differs" : "differ"}
        </b>
      </p>
      <ul className="explorer-charts">
        {ordered.slice(0, Math.max(KEYS_SHOWN, differing.length)).map((comparison) => (
          <Key
            key={`${comparison.inFeatureList} ${comparison.key}`}
            comparison={comparison}
            names={declared?.find(({ key }) => key === comparison.key)?.names}
          />
        ))}
      </ul>
    </>
  );
}

/** This set against another that is open, key by key. */
export function Compare(props: Props) {
  const { group } = props;
  const items = useFiles((state) => state.items);
  const [sets, setSets] = useState<TreeFile[][]>([]);
  const [chosen, choose] = useState<string>();
  // The sets are among the open items.
  useEffect(() => void otherSets(group).then(setSets), [group, items]);
  const shards = sets.find(([first]) => first.name === chosen);
  const scan = useScanOf(shards);
  return (
    <div className="explorer-card">
      <section aria-label="Comparison" aria-busy={scan?.status === "running"}>
        <header>
          <h2>Compare</h2>
          <p role="status">
            {sets.length === 0 && "Open a second set of records, such as the test set, to compare them key by key."}
            {scan?.status === "running" && "Reading…"}
            {scan?.problem}
          </p>
          {sets.length > 0 && (
            <select
              aria-label="Compare with"
              value={shards ? chosen : ""}
              onChange={({ target }) => choose(target.value)}
            >
              <option value="">Compare with…</option>
              {sets.map((set) => (
                <option key={set[0].name} value={set[0].name}>
                  {nameOf(set)}
                </option>
              ))}
            </select>
          )}
        </header>
        {scan?.summary && <Comparison {...props} other={scan.summary} />}
      </section>
    </div>
  );
}
