import { testIn } from "./jobs.js";
import { FIREFOX } from "./launch.js";

testIn(FIREFOX);
