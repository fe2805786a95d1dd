package lists

import "zset-playground/zset/engine/core"

// Replace makes a key a list of some elements, or deletes it if there are none.
func Replace(c *core.Client, key []byte, elements [][]byte) {
	if c.Remove(key); len(elements) > 0 {
		push(c, key, nil, true, elements...)
	}
}
