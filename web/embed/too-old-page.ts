// Runs first in our own pages, built for browsers that could not even parse the other scripts.
import { tooOld } from "./too-old.ts";

if (tooOld) document.documentElement.lang = navigator.language;
