package story

// The words for these are in web/messages/*/pictures/story.json.
const (
	SayFailed   Phrase = "failed"
	sayExpires  Phrase = "expires"
	sayPersists Phrase = "persists"
)
