package rdb

// LZF data is a series of items. A control byte below 32 is followed by that many literal bytes and
// one more. Any other copies earlier output: three bits of length (7 means that another byte of length
// follows) and thirteen of distance.
const (
	maxLiterals = 32
	maxDistance = 1 << 13
	maxCopy     = 2 + 7 + 255

	// maxExpansion is the most output that a byte of input can stand for.
	maxExpansion = maxCopy / 3
)

// inflate expands data to exactly size bytes, or fails.
func inflate(data []byte, size int) ([]byte, bool) {
	out := make([]byte, 0, size)
	for in := (reader{rest: data}); len(in.rest) > 0; {
		control := int(in.byte())
		if control < maxLiterals {
			out = append(out, in.take(uint64(control+1))...)
		} else {
			length := control >> 5
			if length == 7 {
				length += int(in.byte())
			}
			from := len(out) - (control&31<<8 | int(in.byte())) - 1
			if from < 0 {
				return nil, false
			}
			for i := range length + 2 {
				out = append(out, out[from+i])
			}
		}
		if in.err != nil || len(out) > size {
			return nil, false
		}
	}
	return out, len(out) == size
}

// deflater remembers, by hash, the low bits of where each three bytes were last seen.
type deflater [1 << 16]uint16

// note records position at and returns how far back the same hash was seen.
func (d *deflater) note(text []byte, at int) (distance int) {
	three := uint32(text[at])<<16 | uint32(text[at+1])<<8 | uint32(text[at+2])
	slot := &d[uint16(three>>8-three*5)]
	distance, *slot = int(uint16(at)-*slot), uint16(at)
	return distance
}

// deflate compresses text into an empty buffer, or returns nil if Redis would not find that worth it.
// It makes Redis's choices among equally valid ones, so that the payloads are alike.
func (d *deflater) deflate(out, text []byte) []byte {
	room := len(text) - 4
	done, at := 0, 0
	flush := func(minimum int) {
		for at-done >= minimum {
			run := min(at-done, maxLiterals)
			out = append(append(out, byte(run-1)), text[done:done+run]...)
			done += run
		}
	}
	for at < len(text)-2 {
		distance := d.note(text, at)
		if distance == 0 || distance > maxDistance || distance >= at || string(text[at:at+3]) != string(text[at-distance:][:3]) {
			at++
			continue
		}
		if flush(1); len(out)+4 >= room {
			return nil
		}
		length := copyLength(text[at-distance:], text[at:])
		control := byte(min(length-2, 7)<<5 | (distance-1)>>8)
		if out = append(out, control); length-2 >= 7 {
			out = append(out, byte(length-2-7))
		}
		out = append(out, byte(distance-1))
		at += length
		if done = at; at < len(text)-2 {
			d.note(text, at-2)
			d.note(text, at-1)
		}
	}
	if flush(maxLiterals); len(out)+1+(at-done)+3 > room {
		return nil
	}
	at = len(text)
	flush(1)
	return out
}

// copyLength is how much of text to take from earlier, given that three bytes agree.
func copyLength(earlier, text []byte) int {
	limit := min(len(text)-2, maxCopy)
	if limit > 16 {
		limit = max(limit, 19) // Redis checks the first nineteen without looking at its limit
	}
	length := 3
	for length < limit && earlier[length] == text[length] {
		length++
	}
	return length
}
