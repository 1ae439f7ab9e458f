// Stands between a board and the page's own links. iOS has no `beforeunload` to do that.

/**
 * @param {() => boolean} wouldLoseGuesses
 * @param {(leave: () => void) => void} askFirst
 */
export function guardLinks(wouldLoseGuesses, askFirst) {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const opensElsewhere = link?.target === "_blank" || event.ctrlKey || event.metaKey || event.shiftKey;
    const staysHere = link?.hash && link.href.split("#")[0] === location.href.split("#")[0];
    if (!link?.href || opensElsewhere || staysHere || !wouldLoseGuesses()) return;
    event.preventDefault();
    askFirst(() => location.assign(link.href));
  });
}
