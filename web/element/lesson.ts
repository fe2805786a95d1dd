import { lessonsUrl } from "zset:wasm";
import { openSession, resultOf } from "../session/index.ts";
import type { Playground } from "./playground.ts";
import { elementWords } from "./words.ts";

const tag = "zset-lesson";

/** What the panel, which is a script of its own, borrows from this one. */
export interface Host {
  playground: Playground;
  openSession: typeof openSession;
  resultOf: typeof resultOf;
}

interface LessonPanel extends HTMLElement {
  open(id: string | undefined): Promise<unknown>;
}

function loadPanel(playground: Playground): Promise<unknown> {
  if (customElements.get(tag)) return Promise.resolve();
  const script = document.createElement("script");
  script.src = lessonsUrl();
  return new Promise((resolve, reject) => {
    // Some hosts answer for a missing file with a page.
    script.onload = script.onerror = () =>
      customElements.get(tag) ? resolve(undefined) : reject(elementWords[playground.locale]("noLessons", script.src));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Keeps the lesson that a playground names open beside it, from when it starts. */
export function followLesson(playground: Playground): void {
  let panel: LessonPanel | undefined;
  let wanted: string | undefined;
  let wantedPage: number | undefined;

  async function follow(): Promise<void> {
    if (wanted === undefined && !panel) return;
    await Promise.all([loadPanel(playground), playground.whenReady()]);
    panel ??= Object.assign(document.createElement(tag) as LessonPanel, {
      host: { playground, openSession, resultOf } satisfies Host,
    });
    await panel.open(wanted);
  }

  function hostUpdated(): void {
    const named = (playground.session && playground.lesson) || undefined;
    const page = (named && playground.page) || undefined;
    if (named === wanted && page === wantedPage) return;
    [wanted, wantedPage] = [named, page];
    playground.lessonShown = follow().catch(playground.report);
  }

  playground.addController({ hostUpdated });
  hostUpdated();
}
