package dict

import "zset-playground/visualize/story"

// The words for these are in web/messages/*/pictures/dict.json.
const (
	LookUp      story.Listing = "lookUp"
	rehash      story.Listing = "rehash"
	ScanBuckets story.Listing = "scanBuckets"

	askBucket story.Phrase = "askBucket"

	sayHash        story.Phrase = "hash"
	sayBucket      story.Phrase = "bucket"
	sayChain       story.Phrase = "chain"
	sayDictHit     story.Phrase = "dictHit"
	sayDictMiss    story.Phrase = "dictMiss"
	sayDictEntry   story.Phrase = "dictEntry"
	sayDictRemoval story.Phrase = "dictRemoval"
	sayDictGrows   story.Phrase = "dictGrows"
	sayDictShrinks story.Phrase = "dictShrinks"
	sayRehash      story.Phrase = "rehash"
	sayRehashEmpty story.Phrase = "rehashEmpty"
	sayRehashDone  story.Phrase = "rehashDone"
	sayScanBucket  story.Phrase = "scanBucket"
	sayScanEmpty   story.Phrase = "scanEmpty"
)

// For practice.
const (
	sayPoseBucket  story.Phrase = "poseBucket"
	sayWrongBucket story.Phrase = "wrongBucket"
	sayBucketName  story.Phrase = "bucketName"
)
