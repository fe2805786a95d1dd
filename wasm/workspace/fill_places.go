package workspace

import (
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine"
	"zset-playground/zset/geohash"
	"zset-playground/zset/resp"
	"zset-playground/zset/score"
)

// A fill's places are whole millionths of a degree, so that every machine makes the same ones.
const degree = 1_000_000

func placeOf(args [][]byte) *geohash.Place {
	longitude, hasLongitude := score.Parse(args[0])
	latitude, hasLatitude := score.Parse(args[1])
	if place := (geohash.Place{Longitude: longitude, Latitude: latitude}); hasLongitude && hasLatitude && place.Valid() {
		return &place
	}
	return nil
}

// addPlaces is step for places, which are spread evenly over one degree each way and so come in no order.
func (f *fill) addPlaces(c *engine.Client) (reply []byte) {
	const edge = 85 * degree
	west := int(f.around.Longitude*degree) - degree/2
	south := max(min(int(f.around.Latitude*degree)-degree/2, edge-degree), -edge)
	text := func(millionths int) []byte { return append(strconv.AppendInt(nil, int64(millionths), 10), "e-6"...) }
	args := [][]byte{[]byte("geoadd"), f.key, []byte("nx")}
	for _, pair := range f.draw(min(fillBatch, f.count-f.added)) {
		longitude := (west+int(f.dice.Throw()%degree)+540*degree)%(360*degree) - 180*degree
		args = append(args, text(longitude), text(south+int(f.dice.Throw()%degree)), pair.Member)
	}
	if reply = c.Do(args); resp.Kind(reply[0]) == resp.Error {
		return reply
	}
	added, _ := ascii.ParseInt(reply[1 : len(reply)-len("\r\n")])
	if f.added += added; f.added < f.count {
		return nil
	}
	return resp.AppendHeader(nil, resp.Integer, f.count)
}
