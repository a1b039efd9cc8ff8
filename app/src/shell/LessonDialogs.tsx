import { useEffect, useState } from "react";
import { pageLink } from "../controls/page-link.ts";
import { lazyDialog } from "../state/lazy-dialog.tsx";
import { GALLERY_FRAGMENT } from "../state/lesson-link.ts";

const GalleryDialog = lazyDialog("The error gallery", () => import("../lessons/gallery/GalleryDialog.tsx"));

const isAtGallery = () => location.hash === GALLERY_FRAGMENT;

/** Opens the gallery's search for its address, and for any link to it. A click leaves the open notebook where it is. */
export function LessonDialogs() {
  const [isOpen, setOpen] = useState(isAtGallery);
  useEffect(() => {
    function onClick(event: MouseEvent): void {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (link?.href !== pageLink(GALLERY_FRAGMENT) || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setOpen(true);
    }
    const listening = new AbortController();
    addEventListener("click", onClick, { capture: true, signal: listening.signal });
    addEventListener("popstate", () => setOpen(isAtGallery()), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOpen && <GalleryDialog onClose={() => setOpen(false)} />;
}
