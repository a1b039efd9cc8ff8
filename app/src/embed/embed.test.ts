import { readFragment } from "@rowsplit/notebook";
import fc from "fast-check";
import { expect, test } from "vitest";
import { elementSnippet, iframeSnippet } from "../share/embed/snippets.ts";
import { neutralsOn } from "./palette.ts";
import { type Claim, MAX_RUNTIMES, mayHaveRuntime } from "./turns.ts";

const BASE = "https://example.org/rowsplit/";
const python = (source: string) => ({ language: "python" as const, cells: [{ kind: "code" as const, source }] });

test("code stays text in a snippet, also in Markdown and in templates", () => {
  expect(elementSnippet(python('a<b & "</pre>"\n\n  \nf"{{x}}" {% {#\n'), BASE)).toBe(
    `<script defer src="https://example.org/rowsplit/embed.js"></script>
<rowsplit-playground lang="python">
<pre><code>a&lt;b &amp; "&lt;/pre>"
&#10;&#32;${" "}
f"&#123;{x}}" &#123;% &#123;#</code></pre>
</rowsplit-playground>`,
  );
});

test("an iframe's title stays inside its attribute, and its address holds the notebook", () => {
  const notebook = { ...python(""), cells: [{ kind: "markdown" as const, source: '# "><b onclick=x>' }] };
  const [, src, title] = /^<iframe src="(.*?)" title="(.*?)" width/.exec(iframeSnippet(notebook, BASE, 400)) ?? [];
  expect(title).toBe("&quot;>&lt;b onclick=x>");
  expect(src.split("#")[0]).toBe(`${BASE}embed.html`);
  expect(readFragment(new URL(src).hash)).toEqual({ notebook });
});

test("greys move with a host's background, unless text would be hard to read on it", () => {
  const own = { bg: "#111317", surface: "#171a1f", raised: "#1d2127", line: "#2a2f37", cell: "#22262d" };
  expect(neutralsOn({ dark: true, background: [27, 27, 29] }, own)).toMatchObject({
    bg: "#1b1b1d",
    surface: "#212225",
  });
  expect(neutralsOn({ dark: true, background: [70, 70, 90] }, own)).toBeUndefined();
  expect(neutralsOn({ dark: false, background: [200, 200, 200] }, own)).toBeUndefined();
  expect(neutralsOn({ dark: false, background: [253, 250, 240] }, { ...own, bg: "#fff" })?.bg).toBe("#fdfaf0");
});

/** Lets each embed decide in turn until none changes its mind, and gives those that then have a runtime. */
function settle(claims: Claim[]): string[] {
  for (let round = 0; round < 3; round++) {
    for (const claim of claims) {
      claim.hasRuntime = mayHaveRuntime(
        claim,
        claims.filter((other) => other !== claim),
      );
      expect(claims.filter(({ hasRuntime }) => hasRuntime).length).toBeLessThanOrEqual(MAX_RUNTIMES);
    }
  }
  return claims.filter(({ hasRuntime }) => hasRuntime).map(({ id }) => id);
}

test("the embed that the reader is in keeps its runtime while the others take turns", () => {
  const used = { id: "used", hasRuntime: true, usedAt: 5 };
  const queued = [2, 1].map((busySince) => ({ id: `queued ${busySince}`, hasRuntime: false, busySince }));
  expect(settle([used, { id: "idle", hasRuntime: true }, ...queued])).toEqual(["used", "queued 1"]);
});

test("whatever the claims, two runtimes are never passed, and one that the reader asks for is given", () => {
  const time = fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined });
  const property = fc.property(fc.array(fc.record({ busySince: time, usedAt: time }), { maxLength: 9 }), (parts) => {
    const others = parts.map((part, at) => ({ ...part, id: `${at}`, hasRuntime: at < MAX_RUNTIMES }));
    expect(settle([{ id: "clicked", hasRuntime: false, busySince: 9, usedAt: 9 }, ...others])).toContain("clicked");
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
