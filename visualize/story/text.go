package story

import (
	"strconv"

	"zset-playground/zset/trace"
)

const runesInSentence = 24

// Number writes a count with its thousands apart.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Rank writes a rank from 1 as the stage does, from 0.
func Rank(rank int) string { return "#" + Number(rank-1) }

// Hex writes each byte as two digits.
func Hex[Bytes string | []byte](bytes Bytes) []string {
	cells := make([]string, len(bytes))
	for i := range cells {
		cells[i] = strconv.FormatUint(0x100|uint64(bytes[i]), 16)[1:]
	}
	return cells
}

// Brief is a member short enough for a sentence. It keeps both ends, where members tend to differ.
func (o *Options) Brief(member string) string {
	text := o.Label(member)
	if runes := []rune(text); len(runes) > runesInSentence {
		return string(runes[:runesInSentence/2]) + "…" + string(runes[len(runes)-runesInSentence/3:])
	}
	return text
}

// Pair is a member with its score, for a sentence.
func (o *Options) Pair(member, score string) string { return o.Brief(member) + " (" + score + ")" }

// Argument is empty for text that the trace may have cut, so that no command names the wrong thing.
func (o *Options) Argument(text string) string {
	if len(text) >= trace.MaxText {
		return ""
	}
	return o.Quote(text)
}

// SameScore compares two scores as Redis prints them, where only zero has two spellings.
func SameScore(a, b string) bool { return a == b || a+b == "0-0" || a+b == "-00" }
