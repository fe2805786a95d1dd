package tree

import "zset-playground/visualize/story"

const dictPicture story.Picture = "dict"

// The words for these are in web/messages/*/pictures/tree.json.
const (
	addToTree   story.Listing = "addToTree"
	walkTree    story.Listing = "walkTree"
	countInTree story.Listing = "countInTree"
	cutTree     story.Listing = "cutTree"

	sayAskScore      story.Phrase = "treeAskScore"
	sayScan          story.Phrase = "treeScan"
	sayScoreIs       story.Phrase = "treeScoreIs"
	sayInDict        story.Phrase = "treeInDict"
	sayNotInDict     story.Phrase = "treeNotInDict"
	sayRescore       story.Phrase = "treeRescore"
	sayStartPlace    story.Phrase = "treeStartPlace"
	sayStartMember   story.Phrase = "treeStartMember"
	sayStartCounting story.Phrase = "treeStartCounting"
	sayStartOffset   story.Phrase = "treeStartOffset"
	sayStartMin      story.Phrase = "treeStartMin"
	sayStartMax      story.Phrase = "treeStartMax"
	sayBefore        story.Phrase = "treeBefore"
	sayNotBefore     story.Phrase = "treeNotBefore"
	sayTieBefore     story.Phrase = "treeTieBefore"
	sayTieAfter      story.Phrase = "treeTieAfter"
	sayFailsMin      story.Phrase = "treeFailsMin"
	sayMeetsMin      story.Phrase = "treeMeetsMin"
	sayMeetsMax      story.Phrase = "treeMeetsMax"
	sayFailsMax      story.Phrase = "treeFailsMax"
	sayFoundMin      story.Phrase = "treeFoundMin"
	sayFoundMax      story.Phrase = "treeFoundMax"
	sayRunToRemove   story.Phrase = "treeRunToRemove"
	sayCleared       story.Phrase = "treeCleared"
	sayStepOver      story.Phrase = "treeStepOver"
	sayInserted      story.Phrase = "treeInserted"
	sayRank          story.Phrase = "treeRank"
	sayReverseRank   story.Phrase = "treeReverseRank"
	sayCounted       story.Phrase = "treeCounted"
	sayEmptyTree     story.Phrase = "treeEmptyTree"
	sayMovePair      story.Phrase = "treeMovePair"
	sayMoveMany      story.Phrase = "treeMoveMany"
	sayStored        story.Phrase = "treeStored"
	sayLength        story.Phrase = "treeLength"
)

// For practice.
const (
	sayPoseRank         story.Phrase = "treePoseRank"
	sayPoseReverseRank  story.Phrase = "treePoseReverseRank"
	sayWrongRank        story.Phrase = "treeWrongRank"
	sayWrongReverseRank story.Phrase = "treeWrongReverseRank"
	sayPoseCount        story.Phrase = "treePoseCount"
	sayWrongCount       story.Phrase = "treeWrongCount"
)
