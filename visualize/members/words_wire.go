package members

import "zset-playground/visualize/story"

const picture story.Picture = "members"

// The words for these are in web/messages/*/pictures/members.json.
const (
	meaning  story.Listing = "meaning"
	addRules story.Listing = "addRules"

	sayRowAdded       story.Phrase = "rowAdded"
	sayRowAddedTie    story.Phrase = "rowAddedTie"
	sayRowMoved       story.Phrase = "rowMoved"
	sayRowStays       story.Phrase = "rowStays"
	sayRowMissing     story.Phrase = "rowMissing"
	sayRowScore       story.Phrase = "rowScore"
	sayRowRank        story.Phrase = "rowRank"
	sayRowReverseRank story.Phrase = "rowReverseRank"
	sayRowsInRange    story.Phrase = "rowsInRange"
	sayRowsTaken      story.Phrase = "rowsTaken"
	sayRowsAtRanks    story.Phrase = "rowsAtRanks"
	sayRowsLimited    story.Phrase = "rowsLimited"
	sayRowsLeaving    story.Phrase = "rowsLeaving"
	sayRowLeaving     story.Phrase = "rowLeaving"
	sayRows           story.Phrase = "rows"
	sayRowsStored     story.Phrase = "rowsStored"
	sayRowsCounted    story.Phrase = "rowsCounted"
	sayRowsFound      story.Phrase = "rowsFound"
)
