import { chooseFile } from "../element/files.ts";
import type { Playground } from "../element/playground.ts";
import { download } from "../export/download.ts";
import type { Session } from "../session/index.ts";
import { scriptWithScene } from "../session/scene.ts";
import type { MenuAction, MenuGroup } from "../theme/menu.ts";
import { examples } from "./examples.ts";
import { focusUnlessTouch } from "./focus.ts";
import { choose } from "./preferences.ts";
import { runExample } from "./run-example.ts";
import { showSaved } from "./saved.ts";
import { siteWords } from "./words.ts";
import type { Workspaces } from "./workspaces.ts";

type ExampleId = keyof typeof examples.inside | keyof typeof examples.atWork;

export function exampleGroups(playground: Playground): MenuGroup[] {
  const t = siteWords[playground.locale];
  const action = ([id, script]: [string, string]): MenuAction => ({
    label: t(id as ExampleId),
    detail: t(`${id as ExampleId}Detail`),
    run: () => runExample(playground, script),
  });
  return (["inside", "atWork"] as const).map((group) => ({
    heading: t(group),
    actions: Object.entries(examples[group]).map(action),
  }));
}

export function fileGroups(playground: Playground, workspaces: Workspaces): MenuGroup[] {
  const t = siteWords[playground.locale];
  const exported = {
    exportScript: async (session: Session) =>
      scriptWithScene({ scene: playground.scene, script: await session.exportScript() }),
    exportData: (session: Session) => session.exportData(),
  };
  const save = (what: keyof typeof exported, name: string): MenuAction => ({
    label: t(what),
    detail: t(`${what}Detail`),
    run: async () =>
      download(new Blob([await exported[what](await playground.whenReady())], { type: "text/plain" }), name),
  });
  const leaveLesson = (): Promise<void> => {
    playground.lesson = undefined;
    return playground.useSession();
  };
  const startAfresh = async (): Promise<void> => {
    await leaveLesson();
    await workspaces.open({ script: "", scene: { picture: playground.picture } });
    playground.showPane("console");
    await playground.updateComplete;
    focusUnlessTouch(playground);
  };
  const openOwn = (file: File): Promise<void> => leaveLesson().then(() => playground.openFile(file));
  return [
    {
      actions: [
        { label: t("newWorkspace"), detail: t("newDetail"), run: startAfresh },
        { label: t("openFile"), detail: t("openDetail"), run: () => chooseFile(openOwn) },
        { label: t("earlier"), run: () => showSaved(playground, workspaces) },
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
