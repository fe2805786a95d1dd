// Package syntax reads the notation in which the command table says what follows a command's name.
//
// A syntax is a list of items, such as "key", "MIN|MAX", "[LIMIT offset count]" or "[score member ...]".
// A required choice stands in angle brackets if its forms have several words, or it is inside another.
package syntax

// Items cuts a syntax into its items.
func Items(syntax string) []string { return split(syntax, ' ') }

// split cuts at each separator that is outside brackets.
func split(syntax string, separator byte) (parts []string) {
	depth, from := 0, 0
	for i := range len(syntax) + 1 {
		switch {
		case i == len(syntax) || syntax[i] == separator && depth == 0:
			if i > from {
				parts = append(parts, syntax[from:i])
			}
			from = i + 1
		case syntax[i] == '[' || syntax[i] == '<':
			depth++
		case syntax[i] == ']' || syntax[i] == '>':
			depth--
		}
	}
	return parts
}

// IsOptional says whether an item may be left out.
func IsOptional(item string) bool { return item[0] == '[' }

// IsKeyword says whether an item starts with a word that is typed as it stands.
func IsKeyword(item string) bool { return 'A' <= item[0] && item[0] <= 'Z' }

// Forms lists the ways to begin an item, each with the items that must then follow.
// The one form of an item that repeats ends with that item.
func Forms(item string) (all [][]string) {
	if IsOptional(item) {
		inner := split(item[1:len(item)-1], ' ')
		if last := len(inner) - 1; inner[last] == "..." {
			inner[last] = item
			return [][]string{inner}
		}
		// In "AGGREGATE SUM|MIN" the bar is between words, in "EX seconds|KEEPTTL" between forms.
		if len(inner) > 1 && IsKeyword(inner[1]) {
			return [][]string{inner}
		}
	}
	if IsOptional(item) || item[0] == '<' {
		item = item[1 : len(item)-1]
	}
	for _, form := range split(item, '|') {
		all = append(all, split(form, ' '))
	}
	return all
}
