package ascii

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzParseIntAcceptsOnlyWhatPrintsBack(f *testing.F) {
	for _, text := range []string{
		"0", "-0", "00", "+1", "-", "", "1 ", "-7", "9223372036854775807", "9223372036854775808",
		"-9223372036854775808", "-9223372036854775809", "18446744073709551617",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want, err := strconv.Atoi(text)
		got, ok := ParseInt([]byte(text))
		require.Equal(t, err == nil && strconv.Itoa(want) == text, ok)
		if ok {
			require.Equal(t, want, got)
		}
	})
}
