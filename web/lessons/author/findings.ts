import { baseLocale } from "../../messages/languages.ts";
import { type Entry, noticeText } from "../../session/index.ts";

/** A fault stops the build. A warning is about something that only the author can tell from right. */
export interface Finding {
  kind: "fault" | "warning";
  text: string;
}

export const fault = (text: string): Finding => ({ kind: "fault", text });
export const warning = (text: string): Finding => ({ kind: "warning", text });

export const replyOf = ({ output, notice }: Entry): string => output || (notice ? noticeText(notice, baseLocale) : "");
export const failure = (entry: Entry): string => `${entry.command} fails: ${replyOf(entry)}`;
