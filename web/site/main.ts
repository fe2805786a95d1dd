import "./embedding/own-page.ts";
import "../element/index.ts";
import type { Playground } from "../element/playground.ts";
import { Saver } from "../stage/saver.ts";
import { Stage } from "../stage/stage.ts";
import { addEmbedding } from "./embedding/index.ts";
import { focusUnlessTouch } from "./focus.ts";
import { offerLessons, takeAnswers } from "./lessons.ts";
import { NextSteps } from "./next-steps.ts";
import { Opening } from "./opening.ts";
import { applyPreferences } from "./preferences.ts";
import { resumeExample } from "./run-example.ts";
import { stepFromConsole } from "./stepping.ts";
import { siteStyles } from "./styles.ts";
import { TopBar } from "./top-bar.ts";
import { Welcome } from "./welcome.ts";
import { Workspaces } from "./workspaces.ts";

const playground = document.querySelector("zset-playground") as Playground;
const workspaces = new Workspaces(playground);
const bar = Object.assign(new TopBar(), { playground, workspaces });
const nextSteps = Object.assign(new NextSteps(), { playground });
const welcome = Object.assign(new Welcome(), { playground });

Stage.Saver = Saver;
applyPreferences(playground);
playground.adopt(...siteStyles);
playground.header = bar;
playground.nextSteps = nextSteps;
playground.welcome = welcome;
for (const part of [bar, nextSteps, welcome]) playground.addController({ hostUpdated: () => part.requestUpdate() });
playground.opening = (session) => new Opening(playground, session, workspaces).start();
playground.openWorkspace = (snapshot) => workspaces.open(snapshot);
stepFromConsole(playground);
addEmbedding(playground, bar);
offerLessons(playground, bar);
takeAnswers(playground);

playground.whenReady().then((session) => {
  resumeExample(playground, session);
  if (window === top) focusUnlessTouch(playground);
}, playground.report);
