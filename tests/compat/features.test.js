// Holds the client's styles, scripts and templates against MDN's data for the oldest browsers.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { test } from "node:test";
import { REPOSITORY, scratch } from "../client/support.js";
import { ALLOWED } from "./allowed.js";
import { lacking } from "./browsers.js";
import { usesInMarkup } from "./markup.js";
import { scriptReader } from "./scripts.js";
import { usesInStyles } from "./styles.js";

/** A file's extension, its text, and the feature that must be found lacking, if any. */
const SAMPLES = [
  ["html", '<button {% if a > b %}popovertarget="{{ id }}"{% endif %}>', "html.elements.button.popovertarget"],
  ["html", "<nav popover>", "html.global_attributes.popover"],
  ["html", "<dialog>", "html.elements.dialog"],
  ["html", '<p hidden="until-found">', "html.global_attributes.hidden.until-found"],
  ["html", '{# <dialog> #}<p title="a popover" hidden>'],
  ["css", "a { width: calc(1px + 5cqmin) }", "css.types.length.container_query_length_units"],
  ["css", "a { --tint: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"],
  ["css", "a { color: rgb(from red r g b) }", "css.types.color.rgb.relative_syntax"],
  ["css", "a:not(:has(b)) { top: 0 }", "css.selectors.has"],
  ["css", "a { & b { top: 0 } }", "css.selectors.nesting"],
  ["css", "a { grid-template-rows: subgrid }", "css.properties.grid-template-rows.subgrid"],
  ["css", "@container (min-width: 1px) { a { top: 0 } }", "css.at-rules.container"],
  ["css", "@media (width > 1px) { a { top: 0 } }", "css.at-rules.media.range_syntax"],
  ["css", "a { appearance: none }", "css.properties.appearance"],
  ["css", "a { -webkit-appearance: none; appearance: none }"],
  ["css", "a { height: 100vh; height: 100dvh }"],
  ["css", "a { height: 100vh; height: calc(100dvh - var(--bar)) }", "css.types.length.viewport_percentage_units_dynamic"],
  ["css", "@supports (container-type: size) { a { container-type: size; width: 5cqw } }"],
  ["css", "@supports selector(:has(a)) { a:has(b) { top: 0 } }"],
  ["css", "@supports not (width: 1cqw) { a { width: 5cqw } }", "css.types.length.container_query_length_units"],
  ["css", "@supports (width: 1cqw) { a { color: color-mix(in srgb, red, blue) } }", "css.types.color.color-mix"],
  // Chrome 119 passes this test, and then gets the colour wrong.
  ["css", "@supports (color: oklch(from red l c h)) { a { color: oklch(from red l 0 0) } }", "css.types.color.oklch.relative_syntax"],
  ["js", "AbortSignal.timeout(1)", "api.AbortSignal.timeout_static"],
  ["js", 'document.getElementById("a")?.showPopover()', "api.HTMLElement.showPopover"],
  ["js", '"a b".split(" ").at(-1)', "javascript.builtins.Array.at"],
  ["js", "new Uint8Array(1).at(0)", "javascript.builtins.TypedArray.at"],
  ["js", "new Map().keys().toArray()", "javascript.builtins.Iterator.toArray"],
  ["js", "const { hasOwn } = Object", "javascript.builtins.Object.hasOwn"],
  ["js", "structuredClone(1)", "api.structuredClone"],
  ["js", "window.structuredClone(1)", "api.structuredClone"],
  ["js", "new Intl.Segmenter()", "javascript.builtins.Intl.Segmenter"],
  ["js", 'new BroadcastChannel("a")', "api.BroadcastChannel"],
  ["js", "document.body.focus({ focusVisible: true })", "api.HTMLElement.focus.options_focusVisible_parameter"],
  ["js", 'document.body.addEventListener("scrollend", close)', "api.Element.scrollend_event"],
  ["js", 'document.body.matches(":popover-open")', "css.selectors.popover-open"],
  ["js", 'document.body.setAttribute("inert", "")', "html.global_attributes.inert"],
  ["js", "/(?<=a)b/", "javascript.regular_expressions.lookbehind_assertion"],
  ["js", "class A { static {} }", "javascript.classes.static.initialization_blocks"],
  ["js", "await 1", "javascript.operators.await.top_level"],
  ["js", "const own = { at: async () => await 1 }; own.at()"],
];

const folder = scratch();
const samplePaths = SAMPLES.map(([extension, text], number) => {
  const path = join(folder, `${number}.${extension}`);
  writeFileSync(path, extension === "js" ? `${text}; export {};` : text);
  return path;
});
const clientPaths = ["site", "templates"].flatMap((top) => {
  return readdirSync(join(REPOSITORY, top), { recursive: true }).map((path) => join(REPOSITORY, top, path));
});

const READERS = {
  ".css": (path) => usesInStyles(readFileSync(path, "utf8")),
  ".html": (path) => usesInMarkup(readFileSync(path, "utf8")),
  ".js": scriptReader([...samplePaths, ...clientPaths].filter((path) => path.endsWith(".js"))),
};

function gapsIn(path) {
  const uses = READERS[extname(path)]?.(path) ?? [];
  return uses.map((use) => ({ ...use, file: relative(REPOSITORY, path), lackedBy: lacking(use) })).filter(({ lackedBy }) => lackedBy.length);
}

const gaps = clientPaths.flatMap(gapsIn);
const allows = ([key, where], gap) => `${gap.key}.`.startsWith(`${key}.`) && gap.file.startsWith(where);

test("the client needs nothing that the oldest browsers lack", () => {
  const refused = gaps.filter((gap) => !ALLOWED.some((allowance) => allows(allowance, gap)));
  const lines = new Set(refused.map(({ file, line, key, lackedBy }) => `${file}:${line}: ${key} is lacking in ${lackedBy.join(", ")}`));
  assert.ok(!lines.size, [...lines, "Do without it, or say in tests/compat/allowed.js why it does no harm."].join("\n"));
});

test("every allowance is still needed", () => {
  assert.deepEqual(ALLOWED.filter((allowance) => !gaps.some((gap) => allows(allowance, gap))), []);
});

test("each kind of feature is caught, unless it is guarded", () => {
  for (const [number, [, text, key]] of SAMPLES.entries()) {
    const found = gapsIn(samplePaths[number]).map(({ key }) => key);
    assert.ok(key ? found.includes(key) : !found.length, `${text} gave [${found}]`);
  }
});
