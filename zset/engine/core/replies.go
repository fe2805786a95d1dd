package core

// Texts replies with several strings. Inlining it would bloat the WebAssembly.
//
//go:noinline
func (c *Client) Texts(texts ...string) {
	for _, text := range texts {
		c.Out.Text(text)
	}
}

func (c *Client) StatusSet(words []string) {
	c.Out.Set(len(words))
	for _, word := range words {
		c.Out.Status(word)
	}
}

func (c *Client) BulkOrNull(text []byte, found bool) {
	if found {
		c.Out.Bulk(text)
	} else {
		c.Out.Null()
	}
}

// ReplyLength answers with the length of a key's value, which is 0 if the key is missing.
func (c *Client) ReplyLength(key []byte, kind *Type) {
	if o, ok := c.Lookup(key, kind); o != nil {
		c.Out.Int(o.Value.Len())
	} else if ok {
		c.Out.Int(0)
	}
}

// ReplyElement writes one of many strings, and says whether the reply has room for more.
func (c *Client) ReplyElement(text []byte) bool {
	c.Out.Bulk(text)
	return !c.Out.Overflowed
}
