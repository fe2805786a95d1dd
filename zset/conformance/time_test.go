//go:build conformance

package conformance

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The random sessions keep clear of the clock. Here time passes: for Redis until a blocked client
// has timed out, and for the engine by the same amount.
func TestTimeoutsAndExpiry(t *testing.T) {
	redis := startRedis(t)
	for _, protocol := range []string{"2", "3"} {
		for _, blocking := range []string{
			"BZPOPMIN none 0.05", "BZPOPMAX none other .05", "BZMPOP 5e-2 1 none MIN", "BLPOP none 0.05", "BRPOP none 0.05",
			"BLMPOP 0.05 1 none LEFT", "BLMOVE none other LEFT RIGHT 0.05", "BRPOPLPUSH none other 0.05",
		} {
			d := newDuel(redis, tally{})
			found := d.run(func() {
				say := func(lines string) {
					for line := range strings.SplitSeq(lines, ";") {
						d.take(step{0, strings.Fields(line)})
					}
				}
				say("HELLO " + protocol + "; ZADD z 1 a; RPUSH l a; SET kept 1 EX 100000; WATCH kept; PEXPIRE z 10; PEXPIRE l 10; PSETEX v 10 x")

				waiter := &d.seats[0]
				waiter.theirs.send(strings.Fields(blocking)...)
				require.Empty(t, waiter.ours.Do(toBytes(strings.Fields(blocking))))
				d.clock += 49
				d.engine.Tick()
				require.True(t, waiter.ours.Blocked())
				d.clock += 2
				d.engine.Tick()
				require.False(t, waiter.ours.Blocked())
				d.settle()

				say("ZSCORE z a; TTL z; RPUSH l b; TTL l; MULTI; TYPE v; KEYS *; EXEC; DBSIZE")
			})
			require.Nil(t, found, "%s: %v", blocking, found)
		}
	}
}
