import { downloadAllNotebooks, useLastBackup } from "./backup.ts";
import { asksTheUser, clearsAfterAWeek, requestPersistence, useIsPersistent } from "./persistence.ts";

/** Shown while the browser may clear an edit that no download holds. `modified` is the time of the latest. */
export function BackupNote({ modified }: { modified: number }) {
  const isPersistent = useIsPersistent();
  const lastBackup = useLastBackup();
  if (isPersistent !== false || modified <= lastBackup) return null;
  return (
    <p className="rail-empty rail-backup">
      This browser may clear these {clearsAfterAWeek() ? "after a week without a visit" : "when its disk is full"}.
      <button type="button" onClick={downloadAllNotebooks}>
        Download all
      </button>
      {asksTheUser() && navigator.storage && (
        <button type="button" onClick={requestPersistence}>
          Ask it to keep them
        </button>
      )}
    </p>
  );
}
