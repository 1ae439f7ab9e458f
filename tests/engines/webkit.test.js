import { testIn } from "./jobs.js";
import { WEBKIT } from "./launch.js";

testIn(WEBKIT);
