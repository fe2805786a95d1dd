package geo

import "zset-playground/visualize/story"

const picture story.Picture = "map"

// The words for these are in web/messages/*/pictures/geo.json.
const (
	encodePlace story.Listing = "encodePlace"
	searchArea  story.Listing = "searchArea"

	sayEast        story.Phrase = "mapEast"
	sayWest        story.Phrase = "mapWest"
	sayNorth       story.Phrase = "mapNorth"
	saySouth       story.Phrase = "mapSouth"
	sayHalvings    story.Phrase = "mapHalvings"
	sayScore       story.Phrase = "mapScore"
	sayCircle      story.Phrase = "mapCircle"
	sayBox         story.Phrase = "mapBox"
	sayCells       story.Phrase = "mapCells"
	sayCell        story.Phrase = "mapCell"
	sayCellSampled story.Phrase = "mapCellSampled"
	sayCellEmpty   story.Phrase = "mapCellEmpty"
	sayCellUnread  story.Phrase = "mapCellUnread"
	sayFound       story.Phrase = "mapFound"
	sayNearest     story.Phrase = "mapNearest"
	sayFarthest    story.Phrase = "mapFarthest"
)
