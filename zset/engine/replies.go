package engine

func (c *Client) texts(texts ...string) {
	for _, text := range texts {
		c.out.Text(text)
	}
}

func (c *Client) statusSet(words []string) {
	c.out.Set(len(words))
	for _, word := range words {
		c.out.Status(word)
	}
}

func (c *Client) bulkOrNull(text []byte, found bool) {
	if found {
		c.out.Bulk(text)
	} else {
		c.out.Null()
	}
}

// replyLength answers with the length of a key's value, which is 0 if the key is missing.
func (c *Client) replyLength(key []byte, kind Type) {
	if o, ok := c.lookup(key, kind); o != nil {
		c.out.Int(o.value.length())
	} else if ok {
		c.out.Int(0)
	}
}
