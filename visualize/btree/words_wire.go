package btree

import "zset-playground/visualize/story"

const picture story.Picture = "btree"

// The words for these are in web/messages/*/pictures/btree.json.
const (
	search story.Listing = "btreeSearch"
	count  story.Listing = "btreeCount"
	insert story.Listing = "btreeInsert"
	remove story.Listing = "btreeRemove"
	fields story.Listing = "btreeFields"

	sayRest           story.Phrase = "btreeRest"
	sayNext           story.Phrase = "btreeNext"
	sayPrevious       story.Phrase = "btreePrevious"
	sayChildPassed    story.Phrase = "btreeChildPassed"
	sayChildNotPassed story.Phrase = "btreeChildNotPassed"
	sayItemPassed     story.Phrase = "btreeItemPassed"
	sayItemNotPassed  story.Phrase = "btreeItemNotPassed"
	sayFirstChild     story.Phrase = "btreeFirstChild"
	sayLaterChild     story.Phrase = "btreeLaterChild"
	sayCountedChild   story.Phrase = "btreeCountedChild"
	sayPlaceInLeaf    story.Phrase = "btreePlaceInLeaf"
	sayCountedInLeaf  story.Phrase = "btreeCountedInLeaf"
	sayFoundInLeaf    story.Phrase = "btreeFoundInLeaf"
	sayPlaced         story.Phrase = "btreePlaced"
	sayPlacedOver     story.Phrase = "btreePlacedOver"
	sayCountsRaised   story.Phrase = "btreeCountsRaised"
	sayCountsLowered  story.Phrase = "btreeCountsLowered"
	sayRootGrown      story.Phrase = "btreeRootGrown"
	sayLeafSplit      story.Phrase = "btreeLeafSplit"
	sayInnerSplit     story.Phrase = "btreeInnerSplit"
	sayFirstLeaf      story.Phrase = "btreeFirstLeaf"
	sayLastLeaf       story.Phrase = "btreeLastLeaf"
	sayRemoved        story.Phrase = "btreeRemoved"
	sayRemovedLast    story.Phrase = "btreeRemovedLast"
	sayFreed          story.Phrase = "btreeFreed"
	sayRootDropped    story.Phrase = "btreeRootDropped"
)

// For practice.
const (
	sayPoseChild        story.Phrase = "btreePoseChild"
	sayPoseChildByCount story.Phrase = "btreePoseChildByCount"
	sayChildName        story.Phrase = "btreeChildName"
	sayChildTooEarly    story.Phrase = "btreeChildTooEarly"
	sayChildTooLate     story.Phrase = "btreeChildTooLate"
	sayChildWrongRanks  story.Phrase = "btreeChildWrongRanks"
	sayPoseRoom         story.Phrase = "btreePoseRoom"
	sayItFits           story.Phrase = "btreeItFits"
	sayItSplits         story.Phrase = "btreeItSplits"
	sayItStartsALeaf    story.Phrase = "btreeItStartsALeaf"
	sayHasRoom          story.Phrase = "btreeHasRoom"
	sayIsFull           story.Phrase = "btreeIsFull"
	sayIsAnEnd          story.Phrase = "btreeIsAnEnd"
)
