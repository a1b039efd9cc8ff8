import { serve } from "@rowsplit/core/worker";

serve();
