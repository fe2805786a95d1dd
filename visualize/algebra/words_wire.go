package algebra

import "zset-playground/visualize/story"

const picture story.Picture = "algebra"

// The words for these are in web/messages/*/pictures/algebra.json.
const (
	unionSets story.Listing = "unionSets"
	interSets story.Listing = "interSets"
	diffSets  story.Listing = "diffSets"

	sayUnion           story.Phrase = "union"
	sayInter           story.Phrase = "inter"
	sayDiff            story.Phrase = "diff"
	sayFirstSeen       story.Phrase = "firstSeen"
	sayMergeScore      story.Phrase = "mergeScore"
	sayCandidate       story.Phrase = "candidate"
	sayAlsoThere       story.Phrase = "alsoThere"
	sayAbsentFromOther story.Phrase = "absentFromOther"
	sayFoundInOther    story.Phrase = "foundInOther"
	sayStaysInDiff     story.Phrase = "staysInDiff"
	sayCombined        story.Phrase = "combined"
	sayCountedCommon   story.Phrase = "countedCommon"
)
