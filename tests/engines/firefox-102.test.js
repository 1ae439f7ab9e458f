import { testIn } from "./jobs.js";
import { OLD_FIREFOX } from "./launch.js";

testIn(OLD_FIREFOX);
