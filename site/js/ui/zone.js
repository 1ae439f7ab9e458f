// Only a site with a `time_zone` has this.

import { startInZone, zoneNamed } from "../core/zones.js";
import { calendar, config } from "./page.js";

try {
  const zone = zoneNamed(config.time_zone ?? "");
  Object.assign(calendar, { zone, startOf: (/** @type {number} */ day) => startInZone(day, zone) });
} catch {
  // An old browser may not know a new name, such as Europe/Kyiv. Its day turns by the fixed offset.
}
