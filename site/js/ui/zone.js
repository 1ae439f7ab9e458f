// The site's `time_zone`. The game has this only on a site with one.

import { startInZone, zoneNamed } from "../core/zones.js";
import { calendar, config } from "./page.js";

try {
  const zone = config.time_zone && zoneNamed(config.time_zone);
  if (zone) Object.assign(calendar, { zone, startOf: (/** @type {number} */ day) => startInZone(day, zone) });
} catch {
  // An old browser may not know a new name, such as Europe/Kyiv. Its day turns by the fixed offset.
}
