// The review's worker.

import { serve } from "../ui/worker.js";
import { advise } from "./advice.js";

serve({ advise });
