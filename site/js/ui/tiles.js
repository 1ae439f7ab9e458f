// Fits the text of tiles to their size, which a style could do only with container queries.

/** In pixels. A smaller label couldn't be read, so the tile then makes do with its symbol and colour. */
const LABEL_SIZES = [11, 10, 9];
/** A lower tile still has a letter for this size, and gives up its label for it. */
const LEAST_SIZE = 34;

/** @param {HTMLElement} label */
function hasRoom({ parentElement: tile, previousElementSibling: letter, clientWidth, clientHeight }) {
  return tile && letter && clientWidth < tile.clientWidth && clientHeight + letter.clientHeight < tile.clientHeight;
}

/** @param {HTMLElement} group holds tiles of one size */
export function fitTiles(group) {
  const tile = /** @type {HTMLElement | null} */ (group.querySelector(".tile"));
  if (!tile?.offsetWidth) return;
  group.style.setProperty("--tile", `${Math.min(tile.offsetWidth, Math.max(tile.offsetHeight, LEAST_SIZE))}px`);
  group.classList.remove("terse");
  for (const size of LABEL_SIZES) {
    group.style.setProperty("--label", `${size}px`);
    if ([...group.querySelectorAll("small")].every(hasRoom)) return;
  }
  group.classList.add("terse");
}
