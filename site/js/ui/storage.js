// The browser's storage for a site. Any page of the site can use this.

import { Shelf } from "../core/shelf.js";

/** @param {URL} root the site's */
export function siteShelf(root) {
  return new Shelf(() => localStorage, root.pathname);
}
