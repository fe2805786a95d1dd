package value

import "zset-playground/visualize/story"

const picture story.Picture = "value"

// The words for these are in web/messages/*/pictures/value.json.
const (
	keyFields story.Listing = "keyFields"

	sayValue        story.Phrase = "value"
	sayValueBefore  story.Phrase = "valueBefore"
	sayValueChanged story.Phrase = "valueChanged"
	sayStream       story.Phrase = "stream"
	sayBitmap       story.Phrase = "bitmap"
	sayKeyCreated   story.Phrase = "keyCreated"
	sayKeyDeleted   story.Phrase = "keyDeleted"
	sayEmptied      story.Phrase = "emptied"
	sayNoKey        story.Phrase = "noKey"
)
