import { type Notice, noticeText } from "../engine/words.ts";

/** A refusal or failure that the user should be told of, in their language, through `notice`. */
export class SessionError extends Error {
  override name = "SessionError";
  readonly notice: Notice;

  constructor(id: Notice["id"], ...values: string[]) {
    super(noticeText({ id, values }, "en"));
    this.notice = { id, values };
  }
}

/** The engine went away under a request. One that it had not begun is safe to make again. */
export class Crash extends SessionError {
  constructor(readonly begun: boolean) {
    super("crashed");
  }
}
