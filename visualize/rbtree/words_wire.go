package rbtree

import "zset-playground/visualize/story"

const picture story.Picture = "rbtree"

// The words for these are in web/messages/*/pictures/rbtree.json.
const (
	search story.Listing = "rbtreeSearch"
	count  story.Listing = "rbtreeCount"
	insert story.Listing = "rbtreeInsert"
	remove story.Listing = "rbtreeRemove"
	fields story.Listing = "rbtreeFields"

	sayRest            story.Phrase = "rbtreeRest"
	sayNext            story.Phrase = "rbtreeNext"
	sayPrevious        story.Phrase = "rbtreePrevious"
	sayLeft            story.Phrase = "rbtreeLeft"
	sayRight           story.Phrase = "rbtreeRight"
	sayArrived         story.Phrase = "rbtreeArrived"
	sayCountLeft       story.Phrase = "rbtreeCountLeft"
	sayCountRight      story.Phrase = "rbtreeCountRight"
	sayCountArrived    story.Phrase = "rbtreeCountArrived"
	sayAttached        story.Phrase = "rbtreeAttached"
	sayFirstNode       story.Phrase = "rbtreeFirstNode"
	saySizesRaised     story.Phrase = "rbtreeSizesRaised"
	saySizesLowered    story.Phrase = "rbtreeSizesLowered"
	sayRedUncle        story.Phrase = "rbtreeRedUncle"
	sayInnerRed        story.Phrase = "rbtreeInnerRed"
	sayOuterRed        story.Phrase = "rbtreeOuterRed"
	sayColoursSwapped  story.Phrase = "rbtreeColoursSwapped"
	sayRootBlackened   story.Phrase = "rbtreeRootBlackened"
	sayUnlinking       story.Phrase = "rbtreeUnlinking"
	saySwapped         story.Phrase = "rbtreeSwapped"
	sayDetachedRed     story.Phrase = "rbtreeDetachedRed"
	sayDetachedBlack   story.Phrase = "rbtreeDetachedBlack"
	sayDetachedLast    story.Phrase = "rbtreeDetachedLast"
	sayRedSibling      story.Phrase = "rbtreeRedSibling"
	sayBlackNephews    story.Phrase = "rbtreeBlackNephews"
	sayNearNephew      story.Phrase = "rbtreeNearNephew"
	sayFarNephew       story.Phrase = "rbtreeFarNephew"
	sayNephewBlackened story.Phrase = "rbtreeNephewBlackened"
	sayBlackened       story.Phrase = "rbtreeBlackened"
)

// For practice.
const (
	sayPoseTurn        story.Phrase = "rbtreePoseTurn"
	sayPoseTurnByCount story.Phrase = "rbtreePoseTurnByCount"
	sayGoLeft          story.Phrase = "rbtreeGoLeft"
	sayGoRight         story.Phrase = "rbtreeGoRight"
	sayPoseRepair      story.Phrase = "rbtreePoseRepair"
	sayNeedsNothing    story.Phrase = "rbtreeNeedsNothing"
	sayNeedsColours    story.Phrase = "rbtreeNeedsColours"
	sayNeedsRotation   story.Phrase = "rbtreeNeedsRotation"
	sayParentIsBlack   story.Phrase = "rbtreeParentIsBlack"
	sayUncleIsRed      story.Phrase = "rbtreeUncleIsRed"
	sayUncleIsNotRed   story.Phrase = "rbtreeUncleIsNotRed"
)
