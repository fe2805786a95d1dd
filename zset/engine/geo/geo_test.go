package geo_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine/enginetest"
)

// The replies are those of Redis 8.8.0.
func TestPlaces(t *testing.T) {
	enginetest.New(t).Expect(`
		GEOADD c 116.4 39.9 beijing 117.2 39.1 tianjin 121.5 31.2 shanghai 179.99 0 east -179.99 0 west => 5
		ZSCORE c beijing => 4069885360207904
		GEOPOS c beijing none => [[116.39999896287918 39.900000091670925] nil]
		GEOHASH c beijing => [wx4fbxxfke0]
		GEODIST c beijing shanghai km => 1071.5880
		GEOSEARCH c FROMMEMBER east BYRADIUS 3 km ASC WITHDIST => [[east 0.0000] [west 2.2250]]
		GEOSEARCHSTORE d c FROMLONLAT 117 39 BYBOX 400 400 km STOREDIST => 2
		ZRANGE d 0 -1 WITHSCORES => [tianjin 20.546437321661884 beijing 112.58830720381755]
		GEOADD c 0 0 kept 39.9 116.4 swapped => ERR invalid longitude,latitude pair 39.900000,116.400000
		ZCARD c => 5`)
}

func BenchmarkSearchAmongAMillion(b *testing.B) {
	h, random := enginetest.New(b), rand.New(rand.NewPCG(1, 2))
	for i := range 1_000_000 {
		h.Do(fmt.Sprintf("GEOADD k %f %f %d", 110+10*random.Float64(), 30+10*random.Float64(), i))
	}
	args := enginetest.SplitArgs(b, "GEOSEARCH k FROMLONLAT 115 35 BYRADIUS 5 km COUNT 10")
	for b.Loop() {
		h.C.Do(args)
	}
	assert.Len(b, enginetest.WordsOf(enginetest.Shorten(b, string(h.C.Do(args)))), 10)
}
