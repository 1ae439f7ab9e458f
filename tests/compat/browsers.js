// The oldest browsers that the client supports, and what MDN's data says of them.

import { createRequire } from "node:module";

/** A feature's key is its path in this, as in `api.AbortSignal.timeout_static`. */
export const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Chrome 94 came out in the same week as iOS 15.0. */
export const OLDEST = { safari_ios: 15, firefox: 102, chrome_android: 94 };

const compatOf = (key) => key.split(".").reduce((node, name) => node?.[name], MDN)?.__compat;

/** The first of these keys that MDN knows. */
export const known = (...keys) => keys.find(compatOf);

/** Infinity stands for never. */
const versionNumber = (version) => parseFloat(`${version}`.replace("≤", "")) || Infinity;

function supportOf(key, browser, prefixes = []) {
  const isPlain = ({ flags, prefix, alternative_name }) => !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
  return [compatOf(key).support[browser] ?? []].flat().filter(isPlain).map((support) => ({
    from: versionNumber(support.version_added),
    until: versionNumber(support.version_removed),
    isPartial: support.partial_implementation,
  }));
}

/** The oldest browsers that also pass an `@supports` test of these features, which half an implementation does. */
export function passing(keys, browsers) {
  const first = (key, browser) => Math.min(...supportOf(key, browser).map(({ from }) => from));
  const raised = Object.entries(browsers).map(([browser, version]) => [browser, Math.max(version, ...keys.map((key) => first(key, browser)))]);
  return Object.fromEntries(raised.filter(([, version]) => version < Infinity));
}

/** Names those of the browsers that lack a feature, or have only part of it. */
export function lacking({ key, browsers = OLDEST, prefixes }) {
  return Object.entries(browsers).flatMap(([browser, version]) => {
    const current = supportOf(key, browser, prefixes).filter(({ from, until }) => from <= version && version < until);
    if (current.some(({ isPartial }) => !isPartial)) return [];
    return `${MDN.browsers[browser].name} ${version}${current.length ? " (partly)" : ""}`;
  });
}
