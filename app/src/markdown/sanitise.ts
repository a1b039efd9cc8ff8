import DOMPurify from "dompurify";
import { Marked } from "marked";

/** What is drawn as itself. */
const TAGS = new Set(
  `a abbr b blockquote br caption code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li
  mark ol p pre s samp small span strong sub summary sup table tbody td tfoot th thead tr tt u ul var`.split(/\s+/),
);
/** These leave only their contents, or for `style` nothing. */
const DROPPED = new Set(["center", "col", "colgroup", "font", "section", "style"]);
const ATTRIBUTES = ["align", "alt", "class", "colspan", "href", "open", "rowspan", "src", "start", "title"];

/** Any other tag stays text, since in a notebook it is mostly a token such as `<unk>`, or a type. */
function withOtherTagsAsText(html: string): string {
  return html.replace(/<(?!!--)\/?([a-z][^\s/>]*)?/gi, (start, name = "") =>
    TAGS.has(name.toLowerCase()) || DROPPED.has(name.toLowerCase()) ? start : `&lt;${start.slice(1)}`,
  );
}

const markdown = new Marked({
  gfm: true,
  renderer: {
    html: ({ text }) => withOtherTagsAsText(text),
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
  },
});

/** The nodes stay in a document of their own, which loads nothing and runs nothing. */
export function sanitised(source: string): Node {
  const html = markdown.parse(source, { async: false });
  return DOMPurify.sanitize(html, { ALLOWED_TAGS: [...TAGS], ALLOWED_ATTR: ATTRIBUTES, RETURN_DOM: true });
}
