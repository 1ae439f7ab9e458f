// Small helpers over the DOM. Text only ever goes in as text nodes, never as markup.

/** An element that the game's template must have. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new ReferenceError(`#${id}`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} id @param {...(Node | string)} children */
export function fill(id, ...children) {
  byId(id).replaceChildren(...children);
}

/** @param {string} id @param {unknown} visible */
export function showIf(id, visible) {
  byId(id).hidden = !visible;
}

/**
 * Handles every button with this `data-action`.
 * @param {string} action
 * @param {() => void} handler
 */
export function onAction(action, handler) {
  for (const button of document.querySelectorAll(`[data-action="${action}"]`)) {
    button.addEventListener("click", () => handler());
  }
}
