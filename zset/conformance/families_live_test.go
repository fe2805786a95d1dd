//go:build conformance

package conformance

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

func TestRandomCommandsOfEachSmallFamily(t *testing.T) {
	for name, templates := range map[string][][]part{
		"streams": streamTemplates, "bitmaps": bitmapTemplates, "hyperloglog": hyperLogLogTemplates, "sort": sortTemplates,
	} {
		t.Run(name, func(t *testing.T) {
			redis := startRedis(t)
			for session := range uint64(*commands/sessionLength/10 + 1) {
				g := newGenerator(*seed+2, session)
				start := []step{{0, g.limits()}, {0, []string{"HELLO", g.pick("2", "3")}}}
				requireAgreement(t, redis, g.fill(start, sessionLength, templates, [][][]part{templates}))
			}
		})
	}
}

func TestRoughTrimsStopAtTheSameNodes(t *testing.T) {
	redis := startRedis(t)
	for session := range uint64(12) {
		g := newGenerator(*seed, session)
		steps := []step{{0, g.limits()}, {0, strings.Fields("XGROUP CREATE x1 g 0 MKSTREAM")}}
		for range 1500 {
			template := "XADD x1 $next {$field $element}"
			if session%2 == 0 {
				template = "XADD x1 $next a $m"
			}
			if g.oneIn(25) {
				template = `(XTRIM x1 (MAXLEN ~ (150|333)|MINID ~ $id) [LIMIT (0|50|120)] [DELREF|ACKED]|XDEL x1 {$id}|XINFO STREAM x1|
					XREADGROUP GROUP g ana COUNT 150 [NOACK] STREAMS x1 >)`
			}
			if args := g.expand(nil, parseTemplate(template)); len(args[2]) < 30 {
				steps = append(steps, step{0, args})
			}
		}
		requireAgreement(t, redis, steps)
	}
}

func TestHyperLogLogsGrowAlike(t *testing.T) {
	steps := []step{{0, []string{"FLUSHALL"}}}
	for added := 0; added < 300_000; {
		key := "p" + strconv.Itoa(len(steps)/5%2)
		add := []string{"PFADD", key}
		for range 1 + added/20 {
			add = append(add, "element:"+strconv.Itoa(added))
			added++
		}
		steps = append(steps, step{0, add}, step{0, []string{"PFCOUNT", key}}, step{0, []string{"PFMERGE", "both", "p0", "p1"}},
			step{0, []string{"PFCOUNT", "p0", "both"}}, step{0, []string{"MGET", key, "both"}})
	}
	requireAgreement(t, startRedis(t), steps)
}

// dependsOnTheClockOrOnAHash is true of an XADD that takes its id from the time, and of a SORT that
// may keep the order of a hash table.
func (r *referee) dependsOnTheClockOrOnAHash(c *engine.Client, args [][]byte) bool {
	if len(args) < 3 {
		return false
	}
	key, exists := r.engine.Peek(c.DB(), args[1])
	has := func(word string) bool {
		return slices.ContainsFunc(args[2:], func(arg []byte) bool { return bytes.EqualFold(arg, []byte(word)) })
	}
	switch strings.ToLower(string(args[0])) {
	case "xadd":
		return has("*") && (!exists || key.Type.Name != "stream" || key.Len == 0 || bytes.IndexByte(key.Items(key.Len-1, 1)[0].Name, '-') < len(strconv.Itoa(aheadOfClocks)))
	case "sort", "sort_ro":
		weighed := slices.ContainsFunc(args, func(arg []byte) bool { return bytes.ContainsRune(arg, '*') })
		return exists && key.Type != engine.TypeList && has("by") && (has("alpha") || key.Type == engine.TypeSet && (!has("store") || weighed))
	}
	return false
}

// apartFromTimes allows for the clocks in the times that a group keeps, and nowhere else.
var apartFromTimes = &property{"by property: equal but for the times of deliveries", func(ours, theirs resp.Value) bool {
	return equalButForTimes(ours, theirs)
}}

func equalButForTimes(ours, theirs resp.Value) bool {
	if ours.Kind != theirs.Kind || ours.Int != theirs.Int || !bytes.Equal(ours.Text, theirs.Text) || len(ours.Items) != len(theirs.Items) {
		return false
	}
	for i, item := range ours.Items {
		name := string(ours.Items[max(i-1, 0)].Text)
		inPendingEntry := i == len(ours.Items)-2 && i <= 2 && bytes.ContainsRune(ours.Items[0].Text, '-')
		if item.Kind == resp.Integer && item.Int >= 0 && (inPendingEntry || name == "idle" || name == "inactive" || strings.HasSuffix(name, "-time")) {
			if theirs.Items[i].Int < 0 || !byTheClock(1).holds(item, theirs.Items[i]) {
				return false
			}
		} else if !equalButForTimes(item, theirs.Items[i]) {
			return false
		}
	}
	return true
}
