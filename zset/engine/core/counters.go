package core

import (
	"zset-playground/zset/ascii"
	"zset-playground/zset/longdouble"
)

// AddInt replies with a stored integer, or 0 if none was found, plus step.
func (c *Client) AddInt(stored []byte, found bool, step int, notInteger string) (sum int, ok bool) {
	if found {
		if sum, ok = ascii.ParseInt(stored); !ok {
			c.Out.Error(notInteger)
			return 0, false
		}
	}
	if (sum+step < sum) != (step < 0) {
		c.Out.Error("ERR increment or decrement would overflow")
		return 0, false
	}
	c.Out.Int(sum + step)
	return sum + step, true
}

// AddFloat replies with a stored number, or 0 if none was found, plus step.
func (c *Client) AddFloat(stored []byte, found bool, step longdouble.Float, notFloat string) (text []byte, ok bool) {
	var sum longdouble.Float
	if found {
		if sum, ok = longdouble.Parse(stored); !ok {
			c.Out.Error(notFloat)
			return nil, false
		}
	}
	if sum, ok = sum.Add(step); !ok {
		c.Out.Error("ERR increment would produce NaN or Infinity")
		return nil, false
	}
	text = sum.Append(nil)
	c.Out.Bulk(text)
	return text, true
}
