// The elements and attributes that a template uses.

import { known } from "./browsers.js";

const TEMPLATE_SYNTAX = /\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}/gs;
const TAG = /<([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^>])*)>/gi;
const ATTRIBUTE = /([\w-]+)(?:=("[^"]*"|'[^']*'|\S+))?/g;

/** The keys for an element with these pairs of an attribute's name and value. */
export function keysOfElement(tag, attributes) {
  const element = known(`html.elements.${tag}`, `svg.elements.${tag}`);
  const keys = attributes.flatMap(([name, value]) => {
    const attribute = known(`${element}.${name}`, `html.global_attributes.${name}`);
    return [attribute, known(`${attribute}.${value}`, `${element}.${name}_${value}`)];
  });
  return [element, ...keys].filter(Boolean);
}

export function usesInMarkup(template) {
  const html = template.replace(TEMPLATE_SYNTAX, (syntax) => syntax.replace(/./g, " "));
  return [...html.matchAll(TAG)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = [...rest.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value?.replace(/^["']|["']$/g, "")]);
    return keysOfElement(tag, attributes).map((key) => ({ key, line: html.slice(0, index).split("\n").length }));
  });
}
