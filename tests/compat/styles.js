// The features that a stylesheet uses.

import { find, generate, parse, walk } from "css-tree";
import { MDN, OLDEST, known, lacking, passing } from "./browsers.js";

const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** MDN files some functions under the type that they give, as with `color.color-mix`. */
const TYPES = ["css.types", ...Object.keys(MDN.css.types).map((type) => `css.types.${type}`)];

function keysOf(node, { declaration, atrule, rule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, rule && "css.selectors.nesting"];
    case "Rule":
      return [rule && "css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return [`css.at-rules.${atrule?.name}.range_syntax`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${UNIT_FAMILIES.find(([family]) => family.test(node.unit))?.[1] ?? node.unit}`];
    case "Function": {
      const key = known(...[...TYPES, property].map((owner) => `${owner}.${node.name}`));
      return [key, node.children.first?.name === "from" && `${key}.relative_syntax`];
    }
    default:
      return [];
  }
}

/** Each feature under a node, with the declaration and block that hold it. */
function featuresUnder(root) {
  const features = [];
  walk(root, function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    for (const key of keysOf(node, this)) if (key && known(key)) features.push({ key, node, declaration, block: this.block });
  });
  return features;
}

const holds = ({ loc }, node) => loc.start.offset <= node.loc.start.offset && node.loc.end.offset <= loc.end.offset;

/** The features that a browser must have to enter an `@supports` block. */
function demandsOf({ prelude }) {
  return /\b(not|or)\s*\(/.test(generate(prelude)) ? [] : featuresUnder(prelude).map(({ key }) => key);
}

/**
 * A browser drops a declaration that it can't read, and keeps the one before it. That fails for a custom
 * property and for a value with `var()`, which are only found wrong when they are used.
 */
function hasFallback({ declaration, block }, browsers) {
  if (!declaration || declaration.property.startsWith("--") || find(declaration, ({ name }) => name === "var")) return false;
  const siblings = block.children.toArray();
  return siblings.slice(0, siblings.indexOf(declaration)).some((earlier) => {
    return earlier.property === declaration.property && featuresUnder(earlier).every(({ key }) => !lacking({ key, browsers }).length);
  });
}

/** The vendor prefixes with which the same block also sets a property. */
function prefixesBeside({ declaration, block }) {
  return ["-webkit-", "-moz-"].filter((prefix) => declaration && block.children.some(({ property }) => property === prefix + declaration.property));
}

/** `context` is "stylesheet" or "selectorList". */
export function usesInStyles(text, context = "stylesheet") {
  const onParseError = (error) => {
    throw error;
  };
  const root = parse(text, { context, positions: true, parseCustomProperty: true, onParseError });
  const guards = [];
  walk(root, (node) => void (node.type === "Atrule" && node.name === "supports" && guards.push(node)));
  return featuresUnder(root).flatMap((feature) => {
    const around = guards.filter((guard) => guard !== feature.node && holds(guard, feature.node));
    if (around.some(({ prelude }) => holds(prelude, feature.node))) return [];
    const browsers = passing(around.flatMap(demandsOf), OLDEST);
    if (hasFallback(feature, browsers)) return [];
    return { key: feature.key, line: feature.node.loc.start.line, browsers, prefixes: prefixesBeside(feature) };
  });
}
