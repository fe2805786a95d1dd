package geo

// sortFirst puts the first count hits in order, and leaves the rest unsorted.
//
// It is the quicksort of Bentley and McIlroy ("Engineering a Sort Function", 1993), which Redis also uses
// here. No library's sort will do, because the method decides which of several equally distant members a COUNT keeps.
func sortFirst(hits []hit, count int, compare func(a, b hit) int) {
	for count > 0 && len(hits) >= 7 {
		less, greater := partition(hits, compare)
		above := len(hits) - greater
		// Recursing into the smaller part bounds the depth.
		if less < greater {
			sortFirst(hits[:less], count, compare)
			hits, count = hits[above:], count-above
		} else {
			sortFirst(hits[above:], count-above, compare)
			hits = hits[:less]
		}
	}
	for i := 1; count > 0 && i < len(hits); i++ {
		for j := i; j > 0 && compare(hits[j-1], hits[j]) > 0; j-- {
			hits[j-1], hits[j] = hits[j], hits[j-1]
		}
	}
}

// partition leaves those equal to a pivot in the middle, and counts those on either side.
func partition(hits []hit, compare func(a, b hit) int) (less, greater int) {
	swap := func(i, j, count int) {
		for k := range count {
			hits[i+k], hits[j+k] = hits[j+k], hits[i+k]
		}
	}
	swap(0, pivotOf(hits, compare), 1)
	// Equals gather at both ends: before equalsEnd, and from equalsStart on.
	equalsEnd, low, high, equalsStart := 1, 1, len(hits)-1, len(hits)
	for {
		for ; low <= high && compare(hits[low], hits[0]) <= 0; low++ {
			if compare(hits[low], hits[0]) == 0 {
				swap(equalsEnd, low, 1)
				equalsEnd++
			}
		}
		for ; low <= high && compare(hits[high], hits[0]) >= 0; high-- {
			if compare(hits[high], hits[0]) == 0 {
				equalsStart--
				swap(high, equalsStart, 1)
			}
		}
		if low > high {
			break
		}
		swap(low, high, 1)
		low, high = low+1, high-1
	}
	less, greater = low-equalsEnd, equalsStart-low
	before, after := min(equalsEnd, less), min(len(hits)-equalsStart, greater)
	swap(0, low-before, before)
	swap(low, len(hits)-after, after)
	return less, greater
}

// pivotOf is the middle of seven hits, a median of three of more, and of many a median of three medians.
func pivotOf(hits []hit, compare func(a, b hit) int) int {
	median := func(a, b, c int) int {
		rising := compare(hits[a], hits[b]) < 0
		switch bc, ac := compare(hits[b], hits[c]), compare(hits[a], hits[c]); {
		case rising && bc < 0, !rising && bc > 0:
			return b
		case rising == (ac < 0):
			return c
		}
		return a
	}
	first, middle, last := 0, len(hits)/2, len(hits)-1
	if d := len(hits) / 8; len(hits) > 40 {
		first, middle, last = median(first, d, 2*d), median(middle-d, middle, middle+d), median(last-2*d, last-d, last)
	}
	if len(hits) > 7 {
		return median(first, middle, last)
	}
	return middle
}
