package chars

// IsPlain says, quickly, that a line starts with a bare word that no prompt or mark starts with.
func IsPlain(text []byte) bool {
	n := Span(text, IsLetter)
	switch string(text[:n]) {
	case "", "redis", "valkey", "not", "sudo":
		return false
	}
	return n == len(text) || text[n] == ' '
}

func IsStatus(text []byte) bool {
	return string(text) == "OK" || string(text) == "QUEUED" || string(text) == "PONG"
}

func IsEllipsis(word []byte) bool { return IsAny(word, "...|…|……|......") }

func StartsWithCount(args [][]byte) bool {
	if len(args) < 2 {
		return false
	}
	digits := args[0]
	if len(digits) > 0 && (digits[0] == '+' || digits[0] == '-') {
		digits = digits[1:]
	}
	return len(digits) > 0 && Span(digits, IsDigit) == len(digits)
}
