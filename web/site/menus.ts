import { chooseFile } from "../element/files.ts";
import type { Playground } from "../element/playground.ts";
import { download } from "../export/download.ts";
import type { MenuAction, MenuGroup } from "../theme/menu.ts";
import { examples } from "./examples.ts";
import { leaveLesson } from "./leave-lesson.ts";
import { forgetLink } from "./opening.ts";
import { choose } from "./preferences.ts";
import { showSaved } from "./saved.ts";
import { siteWords } from "./words.ts";

type ExampleId = keyof typeof examples.inside | keyof typeof examples.atWork;

export function exampleGroups(playground: Playground): MenuGroup[] {
  const t = siteWords[playground.locale];
  const action = ([id, script]: [string, string]): MenuAction => ({
    label: t(id as ExampleId),
    detail: t(`${id as ExampleId}Detail`),
    run() {
      playground.showPane("console");
      return playground.run(script);
    },
  });
  return (["inside", "atWork"] as const).map((group) => ({
    heading: t(group),
    actions: Object.entries(examples[group]).map(action),
  }));
}

export function fileGroups(playground: Playground): MenuGroup[] {
  const t = siteWords[playground.locale];
  const save = (what: "exportScript" | "exportData", name: string): MenuAction => ({
    label: t(what),
    detail: t(`${what}Detail`),
    run: async () => download(new Blob([await (await playground.whenReady())[what]()], { type: "text/plain" }), name),
  });
  const startAfresh = async (): Promise<void> => {
    forgetLink();
    await leaveLesson(playground);
    await playground.present(await (await playground.whenReady()).load("", { save: true }));
  };
  return [
    {
      actions: [
        { label: t("newWorkspace"), detail: t("newDetail"), run: startAfresh },
        {
          label: t("openFile"),
          detail: t("openDetail"),
          run: () => chooseFile((file) => leaveLesson(playground).then(() => playground.openFile(file))),
        },
        { label: t("earlier"), run: () => leaveLesson(playground).then(() => showSaved(playground)) },
      ],
    },
    { actions: [save("exportScript", "workspace.zset.txt"), save("exportData", "data.redis.txt")] },
  ];
}

export function themeGroup(playground: Playground): MenuGroup {
  const t = siteWords[playground.locale];
  const actions = (["auto", "light", "dark"] as const).map((theme) => ({
    label: t(theme),
    checked: playground.theme === theme,
    run: () => choose(playground, "theme", theme),
  }));
  return { heading: t("theme"), actions };
}
