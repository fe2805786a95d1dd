// The lessons' script in a SCORM package: the panel, with an LMS in place of the browser's storage.
import { course } from "../panel/contents.ts";
import "../panel/panel.ts";
import { keepProgressIn } from "../panel/storage.ts";
import { lessonWords } from "../panel/words.ts";
import { Attempt, type Lms, type Warning } from "./attempt.ts";

/** An LMS puts its API on a window above the package, or above the one that opened it. */
function findLms(from: Window | null): Lms | undefined {
  for (let window = from; window; window = window.parent === window ? null : window.parent) {
    try {
      const { API } = window as Window & { API?: Lms };
      if (API) return API;
    } catch {
      // A window of another origin cannot be read, but one above it may.
    }
  }
  return undefined;
}

const playground = document.createElement("zset-playground");
playground.lang = navigator.language;
document.documentElement.lang = playground.locale;

const notice = Object.assign(document.createElement("p"), { hidden: true });
notice.setAttribute("role", "alert");
function warn(id: "noLms" | Warning): void {
  Object.assign(notice, { hidden: false, textContent: lessonWords[playground.locale](id) });
}

const lms = findLms(window) ?? findLms(top?.opener);
const attempt = lms && Attempt.begin(lms, course, warn);
if (attempt) {
  keepProgressIn(attempt);
  playground.addEventListener("zset-grade", (event) => attempt.graded((event as CustomEvent).detail));
  // A phone may close a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && attempt.commit());
  addEventListener("pagehide", () => attempt.finish());
  // The sitting is over, so a page that comes back from the browser's cache must begin another.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
} else warn("noLms");

playground.lesson = (attempt?.lesson ?? course[0])?.id;
document.body.append(notice, playground);
