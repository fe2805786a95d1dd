// Package glob matches the patterns of KEYS, the SCAN family and CONFIG GET as Redis does,
// in time proportional to the pattern's length times the text's at worst.
package glob

// maxStars is how many runs of stars Redis follows before it gives up on a pattern.
const maxStars = 1000

// Match reports whether all of text fits pattern. Patterns work on bytes: "?" is any one,
// "*" any run, "[a-c]" and "[^a-c]" a class, and "\" takes the next byte literally.
func Match(pattern, text []byte) bool {
	if len(text) == 0 {
		// Redis's matcher refuses the empty text, but its commands let a lone star through.
		return len(pattern) == 0 || string(pattern) == "*"
	}
	// Only the latest star ever needs to swallow more, so there is one place to go back to.
	afterStar, swallowed, stars := -1, 0, 0
	p := 0
	for t := 0; t < len(text); {
		if next := skipStars(pattern, p); next > p {
			if stars++; next == len(pattern) || stars > maxStars {
				return next == len(pattern)
			}
			p, afterStar, swallowed = next, next, t
		}
		if size := matchByte(pattern[p:], text[t]); size > 0 {
			p, t = p+size, t+1
		} else if afterStar >= 0 {
			swallowed++
			p, t = afterStar, swallowed
		} else {
			return false
		}
	}
	return skipStars(pattern, p) == len(pattern)
}

func skipStars(pattern []byte, p int) int {
	for p < len(pattern) && pattern[p] == '*' {
		p++
	}
	return p
}

// matchByte returns the length of the pattern's first element if c fits it, and otherwise 0.
func matchByte(pattern []byte, c byte) int {
	if len(pattern) == 0 {
		return 0
	}
	size, fits := 1, pattern[0] == c
	switch {
	case pattern[0] == '?':
		fits = true
	case pattern[0] == '[':
		size, fits = matchClass(pattern, c)
	case pattern[0] == '\\' && len(pattern) > 1:
		size, fits = 2, pattern[1] == c
	}
	if !fits {
		return 0
	}
	return size
}

// matchClass reads the class that opens pattern. One that never closes ends with the pattern.
func matchClass(pattern []byte, c byte) (size int, fits bool) {
	rest := pattern[1:]
	negated := len(rest) > 0 && rest[0] == '^'
	if negated {
		rest = rest[1:]
	}
	for len(rest) > 0 && rest[0] != ']' {
		switch {
		case rest[0] == '\\' && len(rest) >= 2:
			fits, rest = fits || rest[1] == c, rest[2:]
		case len(rest) >= 3 && rest[1] == '-':
			// Redis on x86 orders the bytes of a range as signed.
			from, to := int8(rest[0]), int8(rest[2])
			fits, rest = fits || min(from, to) <= int8(c) && int8(c) <= max(from, to), rest[3:]
		default:
			fits, rest = fits || rest[0] == c, rest[1:]
		}
	}
	return len(pattern) - max(len(rest)-1, 0), fits != negated
}
