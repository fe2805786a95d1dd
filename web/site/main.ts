import "./embedding/own-page.ts";
import "../element/index.ts";
import type { Playground } from "../element/playground.ts";
import { addEmbedding } from "./embedding/index.ts";
import { offerLessons } from "./lessons.ts";
import { NextSteps } from "./next-steps.ts";
import { followAddress, openSite } from "./opening.ts";
import { applyPreferences } from "./preferences.ts";
import { stepFromConsole } from "./stepping.ts";
import { siteStyles } from "./styles.ts";
import { TopBar } from "./top-bar.ts";

const playground = document.querySelector("zset-playground") as Playground;
const bar = Object.assign(new TopBar(), { playground });
const nextSteps = Object.assign(new NextSteps(), { playground });

applyPreferences(playground);
playground.adopt(...siteStyles);
playground.header = bar;
playground.offers = nextSteps;
for (const part of [bar, nextSteps]) playground.addController({ hostUpdated: () => part.requestUpdate() });
playground.opening = async (session) => {
  await openSite(playground, session);
  followAddress(playground, session);
};
stepFromConsole(playground);
addEmbedding(playground, bar);
offerLessons(playground, bar);

playground.whenReady().then(() => {
  if (window === top && matchMedia("(pointer: fine)").matches) playground.focusConsole();
}, playground.report);
