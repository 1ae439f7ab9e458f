// Opens and closes the menu in browsers without popovers, such as iOS before 17 and Firefox before 125.
// The game has this among its extras, so a page from an overridden template may run it twice.

const menuButton = document.querySelector("[popovertarget=menu]");

/** @param {boolean} isOpen */
const showMenu = (isOpen) => menuButton?.setAttribute("aria-expanded", `${isOpen}`);

if (menuButton && !("popover" in menuButton) && !menuButton.hasAttribute("aria-expanded")) {
  showMenu(false);
  menuButton.addEventListener("click", () => showMenu(menuButton.getAttribute("aria-expanded") === "false"));
  addEventListener("pointerdown", ({ target }) => /** @type {Element} */ (target).closest("#menu, [popovertarget]") || showMenu(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));
}
