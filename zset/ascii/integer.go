package ascii

// ParseInt reads a 64-bit integer in the only spelling Redis accepts: the one it would print.
func ParseInt(text []byte) (int, bool) {
	digits, largest := text, uint64(1<<63-1)
	if len(text) > 0 && text[0] == '-' {
		digits, largest = text[1:], 1<<63
	}
	if len(digits) == 0 || len(digits) > 19 || digits[0] == '0' && len(text) > 1 {
		return 0, false
	}
	var n uint64
	for _, digit := range digits {
		if digit -= '0'; digit > 9 {
			return 0, false
		}
		n = n*10 + uint64(digit)
	}
	if n > largest {
		return 0, false
	}
	if len(digits) < len(text) {
		n = -n
	}
	return int(n), true
}
