package table

import "zset-playground/zset/ascii"

// Nearest is the candidates that are the fewest slips away from a word, if that is few enough
// for its length. Case does not count.
func Nearest(word []byte, candidates []string) (best []string) {
	allowed := min(1+len(word)/5, 3)
	for _, candidate := range candidates {
		if gap := len(word) - len(candidate); gap > allowed || -gap > allowed {
			continue
		}
		slips := distance(word, candidate, allowed)
		if slips < allowed {
			allowed, best = slips, best[:0]
		}
		if slips == allowed && slips < len(word) {
			best = append(best, candidate)
		}
	}
	return best
}

// distance counts letters added, dropped, changed or swapped with a neighbour. It gives up above a limit.
func distance(a []byte, b string, limit int) int {
	const longest = 40
	if len(b) >= longest {
		return longest
	}
	var rows [3][longest]uint8
	older, above, row := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		row[j] = uint8(j)
	}
	for i := range a {
		older, above, row = above, row, older
		row[0] = uint8(i + 1)
		least := row[0]
		for j := range len(b) {
			changed := above[j]
			if ascii.UpperByte(a[i]) != ascii.UpperByte(b[j]) {
				changed++
			}
			row[j+1] = min(changed, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && ascii.UpperByte(a[i]) == ascii.UpperByte(b[j-1]) && ascii.UpperByte(a[i-1]) == ascii.UpperByte(b[j]) {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
			least = min(least, row[j+1])
		}
		if int(least) > limit {
			return longest
		}
	}
	return int(row[len(b)])
}
