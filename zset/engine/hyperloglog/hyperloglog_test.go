package hyperloglog_test

import (
	"testing"

	"zset-playground/zset/engine/enginetest"
)

// The numbers are the replies of Redis 8.8.0.
func TestCountsAndSizesAreThoseOfRedis(t *testing.T) {
	for count, want := range map[int][2]string{100: {"100", "285"}, 1000: {"1008", "1906"}, 20_000: {"19901", "12304"}} {
		enginetest.New(t).Expect("PFADD k" + enginetest.Numbered("e", count) + " => 1\nPFADD k e0 => 0\nPFMERGE twin k\n" +
			"PFCOUNT k => " + want[0] + "\nPFCOUNT k twin => " + want[0] + "\nSTRLEN k => " + want[1])
	}
}

func TestDamageIsAnError(t *testing.T) {
	enginetest.New(t).Expect(`
		PFADD k a
		APPEND k x
		PFCOUNT k => INVALIDOBJ Corrupted HLL object detected
		SETRANGE k 4 "\x00"
		PFADD k b => WRONGTYPE Key is not a valid HyperLogLog string value.`)
}
