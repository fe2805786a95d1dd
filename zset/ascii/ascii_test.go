package ascii

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyASCIIHasCase(t *testing.T) {
	assert.Equal(t, "@AZ[`AZ{é\xff", Upper("@AZ[`az{é\xff"))
	assert.Equal(t, "@az[`az{É\xff", Lower("@AZ[`az{É\xff"))
	assert.True(t, EqualFold([]byte("PoSt"), "pOST"))
	for _, other := range []string{"poſt", "pos", "posts", "p\x0fst"} {
		assert.False(t, EqualFold([]byte(other), "post"), other)
	}
	assert.True(t, HasPrefixFold([]byte("POSTS"), "post"))
}

func TestSpacesAndNULs(t *testing.T) {
	assert.Equal(t, "\u00a0a ", string(SkipSpace([]byte(" \t\n\v\f\r\u00a0a "))))
	assert.Equal(t, "a", string(BeforeNUL([]byte("a\x00b\x00"))))
}
