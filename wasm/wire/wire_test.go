package wire

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAppend(t *testing.T) {
	type inner struct{ OK bool }
	value := struct {
		KeyArg string
		TTL    int
		Raw    []byte
		None   *inner
		Some   []*inner
		Empty  []string
	}{"李", -1, []byte("a"), nil, []*inner{{true}, {false}}, nil}
	want := "%6 $6 keyArg $3 ttl $3 raw $4 none $4 some $5 empty $3 李 :-1 $1 a _ *2 %1 $2 ok #t >1 #f *0 "
	for range 2 { // each message stands alone
		assert.Equal(t, want, strings.ReplaceAll(string(Append(nil, value)), "\r\n", " "))
	}
}

func TestFieldName(t *testing.T) {
	for name, want := range map[string]string{"ID": "id", "EntryID": "entryID", "TTLLeft": "ttlLeft", "X": "x"} {
		assert.Equal(t, want, FieldName(name))
	}
}

func TestAppendRefusesMaps(t *testing.T) {
	assert.Panics(t, func() { Append(nil, map[string]int{}) })
}

func TestAnEmbeddedStructsFieldsCountAsItsOwn(t *testing.T) {
	type Base struct{ A, B int }
	type outer struct {
		Base
		C Base
	}
	got := Append(nil, []outer{{Base{1, 2}, Base{3, 4}}, {Base{5, 6}, Base{7, 8}}})
	want := "*2 %3 $1 a $1 b $1 c :1 :2 %2 $1 a $1 b :3 :4 >0 :5 :6 >1 :7 :8 "
	assert.Equal(t, want, strings.ReplaceAll(string(got), "\r\n", " "))
}

func TestFill(t *testing.T) {
	type plan struct {
		ChanceIn int
		Practice bool
		Index    string
	}
	var got plan
	Fill(&got, bytes.Fields([]byte("index btree chanceIn -3 practice true")))
	assert.Equal(t, plan{-3, true, "btree"}, got)
}
