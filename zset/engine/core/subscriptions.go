package core

// Topic is a kind of name that a client can subscribe to.
type Topic int

// The topics.
const (
	Channels Topic = iota
	Patterns
)

// push is a message that waits for the end of the command that published it.
type push struct {
	to      *Client
	message []byte
}

// Followers has the clients that follow each name, in the order in which they subscribed.
func (e *Engine) Followers(kind Topic) map[string][]*Client { return e.followers[kind] }

// Listens says whether the client can be sent anything unasked.
func (c *Client) Listens() bool { return c.send != nil }

// Subscriptions counts the client's channels and patterns.
func (c *Client) Subscriptions() int { return len(c.Follows[Channels]) + len(c.Follows[Patterns]) }

// onlyListens is true in RESP2, where a reply could not be told from a message.
func (c *Client) onlyListens() bool { return c.subscribed && !c.Out.RESP3 }

func allowedWhileListening(cmd *Command) bool {
	return cmd.Name == "ping" || cmd.Name == "quit" || cmd.Name == "reset" || cmd.Family == FamilyPubSub && cmd.Name[:3] != "pub"
}

// Follow starts or ends a subscription.
func (c *Client) Follow(kind Topic, name string, on bool) {
	switch size := WaitedKeyBytes + len(name); {
	case c.Follows[kind][name] == on:
	case on:
		if c.Follows[kind] == nil {
			c.Follows[kind] = map[string]bool{}
		}
		c.Follows[kind][name] = true
		c.Engine.followers[kind].add(name, c)
		c.Engine.used += size
	default:
		delete(c.Follows[kind], name)
		c.Engine.followers[kind].remove(name, c)
		c.Engine.used -= size
	}
	c.subscribed = c.Subscriptions() > 0
}

func (c *Client) unsubscribe() {
	for kind, names := range c.Follows {
		for name := range names {
			c.Follow(Topic(kind), name, false)
		}
	}
}

// Push sends the client a message once the running command has replied, so it never lands inside an EXEC's reply.
func (c *Client) Push(message []byte) {
	c.Engine.pushes = append(c.Engine.pushes, push{c, message})
	c.Engine.used += WaitedKeyBytes + cap(message)
}

func (e *Engine) sendPushes() {
	for _, p := range e.pushes {
		switch e.used -= WaitedKeyBytes + cap(p.message); {
		case p.to.closed:
		case p.to.OnPush != nil:
			p.to.OnPush(p.message)
		default:
			p.to.send(p.message)
		}
	}
	e.pushes = nil
}
