export class ReplyError extends Error {
  override name = "ReplyError";
}

/** The module has failed, and its data is gone. */
export class EngineFailure extends Error {
  override name = "EngineFailure";
}
