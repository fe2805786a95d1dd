//go:build conformance

package conformance

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
)

func TestRandomPlaces(t *testing.T) {
	redis := startRedis(t)
	for session := range uint64(*commands/sessionLength/10 + 1) {
		g := newGenerator(*seed+1, session)
		start := []step{{0, g.limits()}, {0, []string{"HELLO", g.pick("2", "3")}}}
		requireAgreement(t, redis, g.fill(start, sessionLength, geoTemplates, [][][]part{geoTemplates}))
	}
}

// Redis's C library does not round every sine correctly, so now and then a stored distance differs in its last bits.
func TestStoredDistances(t *testing.T) {
	theirs, ours := startRedis(t).connect(), engine.New(engine.Options{}).NewClient(nil)
	defer theirs.Close()
	compared, differing := 0, 0
	for session := range uint64(100) {
		g := newGenerator(*seed, session)
		both := func(args ...string) (string, string) { return string(ours.Do(toBytes(args))), theirs.do(args...) }
		both("FLUSHALL")
		members := []string{"ZMSCORE", "distances"}
		for i := range 300 {
			members = append(members, strconv.Itoa(i))
			both("GEOADD", "g", g.draw("lon"), g.draw("lat"), strconv.Itoa(i))
		}
		both(strings.Fields("GEOSEARCHSTORE distances g FROMMEMBER 0 BYRADIUS inf km STOREDIST")...)
		a, b := both(members...)
		wanted := parse(b).Items
		for i, item := range parse(a).Items {
			got, _ := strconv.ParseFloat(string(item.Text), 64)
			want, _ := strconv.ParseFloat(string(wanted[i].Text), 64)
			require.LessOrEqual(t, math.Abs(got-want), 1e-12*want)
			if compared++; got != want {
				differing++
			}
		}
	}
	t.Logf("%d of %d stored distances differ", differing, compared)
	assert.Less(t, differing, compared/200)
}
