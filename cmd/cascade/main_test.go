package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The ziplists' sizes are those of Redis 6.2.6, and the listpacks' those of 8.8.0.
func TestInsertAtHead(t *testing.T) {
	for _, c := range []struct {
		sorted            bool
		head              int
		kinds             []string
		ziplist, listpack int
	}{
		{false, 251, []string{"start", "insert", "grow", "grow", "grow", "grow", "grow"}, 1550, 1532},
		{false, 250, []string{"start", "insert", "stop"}, 1529, 1531},
		{true, 251, []string{"start", "insert", "grow", "grow", "stop", "insert", "shrink", "stop"}, 1550, 1544},
		{true, 250, []string{"start", "insert", "stop", "insert", "stop"}, 1541, 1543},
	} {
		steps := insertAtHead(c.sorted, c.head).Steps
		var kinds []string
		for _, s := range steps {
			kinds = append(kinds, s.Kind)
		}
		last := steps[len(steps)-1]
		assert.Equal(t, c.kinds, kinds)
		assert.Equal(t, []int{c.ziplist, c.listpack}, []int{last.Ziplist.Size, last.Listpack.Size})
	}
}
