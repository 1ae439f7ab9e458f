// Modal dialogs, also in browsers from before the dialog element, such as Safari 15.0 to 15.3.

import { makeButton } from "./button.js";
import { make } from "./dom.js";
import { gameArea, say } from "./page.js";
import { shieldLastTap } from "./shield.js";

/** @param {HTMLDialogElement} dialog */
export function closeDialog(dialog) {
  if (!dialog.hasAttribute("open")) return;
  if (dialog.close) dialog.close();
  else dialog.removeAttribute("open");
  dialog.dispatchEvent(new Event("dismiss"));
  shieldLastTap();
}

/** Does what `showModal` would. The style makes the dialog cover the page. @param {HTMLDialogElement} dialog */
function imitateModal(dialog) {
  for (const [name, value] of [["open", ""], ["role", "dialog"], ["aria-modal", "true"]]) dialog.setAttribute(name, value);
  dialog.classList.add("imitated");
  const enter = () => dialog.contains(document.activeElement) || dialog.querySelector("button")?.focus();
  addEventListener("focusin", enter);
  dialog.addEventListener("dismiss", () => removeEventListener("focusin", enter), { once: true });
  enter();
}

/**
 * Opens a dialog that Escape or a tap beside it closes.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<void>} settles when it has closed
 */
export function openDialog(dialog) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  // The browser's own close event comes too late for the next key press, so every way out goes through `closeDialog`.
  const dismiss = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    closeDialog(dialog);
  };
  dialog.onclick = (event) => void (event.target === dialog && dismiss(event));
  dialog.onkeydown = (event) => void (event.key === "Escape" && dismiss(event));
  dialog.onclose = () => dialog.open || dialog.dispatchEvent(new Event("dismiss"));
  if (dialog.showModal) dialog.showModal();
  else imitateModal(dialog);
  shieldLastTap();
  return new Promise((resolve) => {
    dialog.addEventListener("dismiss", () => resolve(opener?.focus({ preventScroll: true })), { once: true });
  });
}

/**
 * Shows a dialog that exists only while it is open.
 * @param {string} label
 * @param {(close: () => void) => (Node | string)[]} content
 * @param {string} [kind] its class
 */
export async function showCard(label, content, kind = "") {
  const dialog = make("dialog", { class: kind, "aria-label": label });
  dialog.append(make("div", { class: "card" }, ...content(() => closeDialog(dialog))));
  gameArea.append(dialog);
  await openDialog(dialog);
  dialog.remove();
}

/**
 * Asks before something is lost. The safe answer has the focus.
 * @param {string} key a table of strings with `title` and `yes`
 * @param {...(Node | string)} details
 */
export async function ask(key, ...details) {
  let agreed = false;
  await showCard(say(`${key}.title`), (close) => {
    const agree = () => {
      agreed = true;
      close();
    };
    const answers = [makeButton(say("ask.cancel"), close, "primary"), makeButton(say(`${key}.yes`), agree)];
    const paragraphs = details.map((detail) => (typeof detail === "string" ? make("p", {}, detail) : detail));
    return [make("h2", {}, say(`${key}.title`)), ...paragraphs, make("div", { class: "buttons" }, ...answers)];
  });
  return agreed;
}
