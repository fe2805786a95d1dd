package wire

import (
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
	}{"李", -1, []byte("a"), nil, []*inner{{true}}, nil}
	assert.Equal(t, "%6\r\n$6\r\nkeyArg\r\n$3\r\n李\r\n$3\r\nttl\r\n:-1\r\n$3\r\nraw\r\n$1\r\na\r\n$4\r\nnone\r\n_\r\n"+
		"$4\r\nsome\r\n*1\r\n%1\r\n$2\r\nok\r\n#t\r\n$5\r\nempty\r\n*0\r\n", string(Append(nil, value)))
}

func TestFieldName(t *testing.T) {
	for name, want := range map[string]string{"ID": "id", "EntryID": "entryID", "TTLLeft": "ttlLeft", "X": "x"} {
		assert.Equal(t, want, FieldName(name))
	}
}

func TestAppendRefusesMaps(t *testing.T) {
	assert.Panics(t, func() { Append(nil, map[string]int{}) })
}
