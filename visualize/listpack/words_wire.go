package listpack

import "zset-playground/visualize/story"

const picture story.Picture = "listpack"

// The words for these are in web/messages/*/pictures/listpack.json.
const (
	packRank   story.Listing = "packRank"
	packAdd    story.Listing = "packAdd"
	packFind   story.Listing = "packFind"
	packInsert story.Listing = "packInsert"
	packCut    story.Listing = "packCut"
	packRange  story.Listing = "packRange"
	packFields story.Listing = "packFields"

	askBytes story.Phrase = "askBytes"
	askShift story.Phrase = "askShift"

	sayAskScorePacked    story.Phrase = "askScorePacked"
	sayScanPacked        story.Phrase = "scanPacked"
	sayRankIsPassed      story.Phrase = "rankIsPassed"
	sayReverseRankPacked story.Phrase = "reverseRankPacked"
	sayTakePair          story.Phrase = "takePair"
	sayCountedPairs      story.Phrase = "countedPairs"
	sayReadOther         story.Phrase = "readOther"
	sayReadLower         story.Phrase = "readLower"
	sayReadTie           story.Phrase = "readTie"
	sayReadHigher        story.Phrase = "readHigher"
	sayReadSkip          story.Phrase = "readSkip"
	sayReadOutside       story.Phrase = "readOutside"
	sayReadMany          story.Phrase = "readMany"
	sayReadFound         story.Phrase = "readFound"
	sayReadMissing       story.Phrase = "readMissing"
	sayReadNothing       story.Phrase = "readNothing"
	sayMakeRoom          story.Phrase = "makeRoom"
	sayWritePair         story.Phrase = "writePair"
	sayAppendPair        story.Phrase = "appendPair"
	sayCut               story.Phrase = "cut"
	sayCutToMove         story.Phrase = "cutToMove"
	sayCloseGap          story.Phrase = "closeGap"
	sayStoredPacked      story.Phrase = "storedPacked"
	sayRestPacked        story.Phrase = "restPacked"
	sayLengthPacked      story.Phrase = "lengthPacked"
	sayRestOver          story.Phrase = "restOver"
)

// For practice.
const (
	sayPoseConversion     story.Phrase = "poseConversion"
	sayItConverts         story.Phrase = "itConverts"
	sayItStaysPacked      story.Phrase = "itStaysPacked"
	sayWrongConversion    story.Phrase = "wrongConversion"
	sayPosePlace          story.Phrase = "posePlace"
	sayPlacedEarly        story.Phrase = "placedEarly"
	sayPlacedLate         story.Phrase = "placedLate"
	sayBeforePair         story.Phrase = "beforePair"
	sayAtTheEnd           story.Phrase = "atTheEnd"
	sayPosePackedRank     story.Phrase = "posePackedRank"
	sayPosePackedReverse  story.Phrase = "posePackedReverse"
	sayWrongPackedRank    story.Phrase = "wrongPackedRank"
	sayWrongPackedReverse story.Phrase = "wrongPackedReverse"
)
