package structure

import "zset-playground/visualize/story"

const picture story.Picture = "conversion"

// The words for these are in web/messages/*/pictures/structure.json.
const (
	convert       story.Listing = "convert"
	convertToTree story.Listing = "convertToTree"

	sayTooManyEntries story.Phrase = "tooManyEntries"
	sayMemberTooLong  story.Phrase = "memberTooLong"
	sayTooManyPairs   story.Phrase = "tooManyPairs"
	sayBornLong       story.Phrase = "bornLong"
	sayBornPairs      story.Phrase = "bornPairs"
	sayConverted      story.Phrase = "converted"
	saySkiplist       story.Phrase = "aSkiplist"
	sayBTree          story.Phrase = "aBTree"
	sayRBTree         story.Phrase = "aRBTree"
)
