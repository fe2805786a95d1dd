package workspace

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/geohash"
)

func TestAFillOfPlacesStaysNearItsPointAndNeverChanges(t *testing.T) {
	h := enginetest.NewWith(t, engine.Options{Seed: 7})
	for _, around := range []geohash.Place{{Longitude: 116.4, Latitude: 39.9}, {Longitude: -180, Latitude: 0}, {Longitude: 180, Latitude: 85.05}} {
		h.Expect("DEL k\nGEOADD k 0 50 ana")
		f := newFill([]byte("k"), 3000, 7)
		f.around = &around
		var reply []byte
		for reply == nil {
			reply = f.step(h.E, h.C)
		}
		assert.Equal(t, ":3000\r\n", string(reply))
		h.Expect("ZCARD k => 3001")
		key, _ := h.E.Peek(0, []byte("k"))
		for member, score := range key.Set.All() {
			assert.True(t, string(member) == "ana" || geohash.Distance(around, geohash.PlaceOf(score)) < 120_000, "%s", member)
		}
	}
	h.Expect("ZRANGE k -1 -1 WITHSCORES => [jun41 4503599305677745]")
}
