package story

// Expiry is the phrase for a key's new time to live, in milliseconds or -1.
func Expiry(ttl int) Phrase {
	if ttl < 0 {
		return sayPersists
	}
	return sayExpires
}

// Seconds rounds a time to live up.
func Seconds(milliseconds int) string { return Number((milliseconds + 999) / 1000) }

// Measure sets a value against its limit.
func Measure(value, limit int) *Gauge { return &Gauge{Value: value, Limit: limit, Over: value > limit} }
