// Only a site that is played in jamo has this.

import { jamoOf } from "../core/hangul.js";
import { keystrokes } from "./keyboard.js";

keystrokes.read = jamoOf;
