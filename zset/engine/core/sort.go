package core

// SortFirst puts the first count items in order, and leaves the rest unsorted.
//
// It is the quicksort of Bentley and McIlroy ("Engineering a Sort Function", 1993), which Redis also uses
// for part of a list. No library's sort will do, because the method decides which of several equals a COUNT or LIMIT keeps.
func SortFirst[T any](items []T, count int, compare func(a, b T) int) {
	for count > 0 && len(items) >= 7 {
		less, greater := partition(items, compare)
		above := len(items) - greater
		// Recursing into the smaller part bounds the depth.
		if less < greater {
			SortFirst(items[:less], count, compare)
			items, count = items[above:], count-above
		} else {
			SortFirst(items[above:], count-above, compare)
			items = items[:less]
		}
	}
	for i := 1; count > 0 && i < len(items); i++ {
		for j := i; j > 0 && compare(items[j-1], items[j]) > 0; j-- {
			items[j-1], items[j] = items[j], items[j-1]
		}
	}
}

// partition leaves those equal to a pivot in the middle, and counts those on either side.
func partition[T any](items []T, compare func(a, b T) int) (less, greater int) {
	swap(items, 0, pivotOf(items, compare), 1)
	// Equals gather at both ends: before equalsEnd, and from equalsStart on.
	equalsEnd, low, high, equalsStart := 1, 1, len(items)-1, len(items)
	for {
		for ; low <= high; low++ {
			if order := compare(items[low], items[0]); order > 0 {
				break
			} else if order == 0 {
				swap(items, equalsEnd, low, 1)
				equalsEnd++
			}
		}
		for ; low <= high; high-- {
			if order := compare(items[high], items[0]); order < 0 {
				break
			} else if order == 0 {
				equalsStart--
				swap(items, high, equalsStart, 1)
			}
		}
		if low > high {
			break
		}
		swap(items, low, high, 1)
		low, high = low+1, high-1
	}
	less, greater = low-equalsEnd, equalsStart-low
	before, after := min(equalsEnd, less), min(len(items)-equalsStart, greater)
	swap(items, 0, low-before, before)
	swap(items, low, len(items)-after, after)
	return less, greater
}

func swap[T any](items []T, i, j, count int) {
	for k := range count {
		items[i+k], items[j+k] = items[j+k], items[i+k]
	}
}

// pivotOf is the middle of seven items, a median of three of more, and of many a median of three medians.
func pivotOf[T any](items []T, compare func(a, b T) int) int {
	median := func(a, b, c int) int { return medianOf(items, compare, a, b, c) }
	first, middle, last := 0, len(items)/2, len(items)-1
	if d := len(items) / 8; len(items) > 40 {
		first, middle, last = median(first, d, 2*d), median(middle-d, middle, middle+d), median(last-2*d, last-d, last)
	}
	if len(items) > 7 {
		return median(first, middle, last)
	}
	return middle
}

func medianOf[T any](items []T, compare func(a, b T) int, a, b, c int) int {
	rising := compare(items[a], items[b]) < 0
	switch bc, ac := compare(items[b], items[c]), compare(items[a], items[c]); {
	case rising && bc < 0, !rising && bc > 0:
		return b
	case rising == (ac < 0):
		return c
	}
	return a
}
