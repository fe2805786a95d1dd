package story

// The words for these are in web/messages/*/pictures/story.json.
const (
	SayFailed         Phrase = "failed"
	sayScriptReturned Phrase = "scriptReturned"
	sayScriptFailed   Phrase = "scriptFailed"
	sayKeyless        Phrase = "keyless"
	sayExpires        Phrase = "expires"
	sayPersists       Phrase = "persists"
)

// For practice.
const (
	sayPoseReply     Phrase = "poseReply"
	sayPoseFirstItem Phrase = "poseFirstItem"
	sayAValue        Phrase = "aValue"
	sayNothing       Phrase = "nothing"
	sayAnError       Phrase = "anError"
	sayNotThatKind   Phrase = "notThatKind"
	sayNotTheReply   Phrase = "notTheReply"
)
