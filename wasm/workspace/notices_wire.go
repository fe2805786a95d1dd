package workspace

// SessionNotice is something that the playground says, as opposed to Redis.
type SessionNotice struct {
	ID     NoticeID
	Values []string
}

// NoticeID names a template in the session catalogue.
type NoticeID string

// The notices.
const (
	NoticeUsage            NoticeID = "usage"
	NoticeUnknownDirective NoticeID = "unknownDirective"
	NoticeInTransaction    NoticeID = "inTransaction"
	NoticeFillCount        NoticeID = "fillCount"
	NoticeHeights          NoticeID = "heights"
	NoticeFanout           NoticeID = "fanout"
	NoticeChance           NoticeID = "chance"
	NoticeNoRoomToCompare  NoticeID = "noRoomToCompare"
	NoticeDuration         NoticeID = "duration"
	NoticeClockLimit       NoticeID = "clockLimit"
	NoticeUndone           NoticeID = "undone"
	NoticeRedone           NoticeID = "redone"
	NoticeUndoneWhole      NoticeID = "undoneWhole"
	NoticeRedoneWhole      NoticeID = "redoneWhole"
	NoticeNothingToUndo    NoticeID = "nothingToUndo"
	NoticeNothingToRedo    NoticeID = "nothingToRedo"
	NoticeUntracked        NoticeID = "untracked"
	NoticeReset            NoticeID = "reset"
	NoticeStopped          NoticeID = "stopped"
	NoticeCancelled        NoticeID = "cancelled"
	NoticeNotRun           NoticeID = "notRun"
	NoticeMoreNotRun       NoticeID = "moreNotRun"
	NoticeDidNotWait       NoticeID = "didNotWait"
	NoticeReplyTooLong     NoticeID = "replyTooLong"
	NoticeScriptTooLarge   NoticeID = "scriptTooLarge"
	NoticeNotText          NoticeID = "notText"
	NoticeNewerScript      NoticeID = "newerScript"
	NoticeLuaAbsent        NoticeID = "luaAbsent"
	NoticeLuaFailed        NoticeID = "luaFailed"
	NoticeScriptCut        NoticeID = "scriptCut"
	NoticeScriptDamaged    NoticeID = "scriptDamaged"
	NoticeExportTooLarge   NoticeID = "exportTooLarge"
)
