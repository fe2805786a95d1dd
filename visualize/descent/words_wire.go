package descent

import "zset-playground/visualize/story"

const picture story.Picture = "descent"

// The words for these are in web/messages/*/pictures/descent.json.
const (
	sayDescended story.Phrase = "descended"
	sayClimbed   story.Phrase = "climbed"
)
