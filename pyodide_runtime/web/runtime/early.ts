// Loaded from the head of a page that has cells, so that Python starts while the rest of the page is still loading.

import { start } from "./client";

start();
