package record

import (
	"slices"
	"strings"

	"zset-playground/visualize"
	"zset-playground/visualize/btree"
	"zset-playground/visualize/rbtree"
	"zset-playground/visualize/story"
)

// These claims look at whole nodes, so they are heard on a vast stage.

func init() {
	claimTrees()
	claimBTree()
	claimRBTree()
}

func (h heard) passed() int { return wholeNumber(valueOf(h.Variables, "passed")) }

// postsBound checks that a bound which a search has just found stands behind the members that it passed.
func (h heard) postsBound() bool {
	if !h.says("treeFoundMin") && !h.says("treeFoundMax") {
		return true
	}
	var bounds []story.BoundMark
	if h.Btree != nil {
		bounds = h.Btree.Bounds
	} else {
		bounds = h.Rbtree.Bounds
	}
	return slices.ContainsFunc(bounds, func(bound story.BoundMark) bool {
		return bound.Upper == h.says("treeFoundMax") && bound.Before == h.number("passed")
	})
}

// judged checks a comparison's verdict against the data, and that the search then passes the item or not.
func (h heard) judged(passes bool) bool {
	item := h.pairAt("item")
	var holds, passing bool
	switch verdict := h.text("verdict"); verdict {
	case "treeBefore", "treeNotBefore":
		passing = verdict == "treeBefore"
		holds = item.sortsBefore(h.sought()) == passing
	case "treeTieBefore", "treeTieAfter":
		passing = verdict == "treeTieBefore"
		holds = h.Tie != nil && h.Tie.Less == passing && item.ties(h.sought()) && item.member != h.last() && item.member < h.last() == passing
	default:
		upper := strings.HasSuffix(verdict, "Max")
		meets := strings.Contains(verdict, "Meets")
		holds, passing = h.text("sought") == h.condition(upper) && h.meets(item, h.text("sought")) == meets, meets == upper
	}
	return holds && passing == passes
}

func claimTrees() {
	for phrase, same := range map[story.Phrase]story.Phrase{
		"treeAskScore": "askScore", "treeScoreIs": "scoreIs", "treeFoundMin": "foundMin", "treeFoundMax": "foundMax",
		"treeMovePair": "movePair", "treeMoveMany": "movePair", "treeCounted": "counted", "treeRunToRemove": "runToRemove", "treeCleared": "cleared",
	} {
		claims[phrase] = func(h heard) bool { return claims[same](h) && h.postsBound() }
	}
	claim("treeStartMin treeStartMax", func(h heard) bool { return h.text("sought") == h.condition(h.says("treeStartMax")) })
	claim("treeScan", func(h heard) bool { return h.Dict != nil })
	claim("treeInDict", func(h heard) bool {
		return h.old("member") < 0 && len(h.args) > 8 || h.pairAt("member").score == h.text("score")
	})
	claim("treeNotInDict", func(h heard) bool { return h.old("member") < 0 })
	claim("treeRescore", func(h heard) bool { return h.old("member") >= 0 && h.is[h.now("member")].score == h.text("score") })
	claim("treeStartPlace", func(h heard) bool { return h.now("sought") >= 0 })
	claim("treeStartMember", func(h heard) bool { return h.old("sought") >= 0 })
	claim("treeStartCounting", func(h heard) bool { return h.number("sought") < len(h.was) })
	claim("treeStartOffset", func(h heard) bool { return h.number("offset") == h.offset() && h.offset() >= 10 })
	claim("treeStepOver", func(h heard) bool {
		return h.number("count") == h.offset() && h.offset() < 10 && (len(h.reply) == 0 || h.pairAt("pair").member == h.reply[0])
	})
	claim("treeInserted", func(h heard) bool { return h.now("pair") == h.number("rank") })
	claim("treeRank treeReverseRank", func(h heard) bool {
		return h.number("passed") == h.old("member") && h.number("length") == len(h.was) && h.replies(h.number("rank"))
	})
	claim("treeEmptyTree", func(h heard) bool { return h.Status.Length == 0 })
	claim("treeStored treeLength btreeRest rbtreeRest", func(h heard) bool { return h.number("length") == len(h.is) })
	claim("btreeNext btreePrevious rbtreeNext rbtreePrevious", func(h heard) bool {
		return claims["takePair"](h) && h.reverse() == strings.HasSuffix(string(h.Say.ID), "Previous")
	})
}

func tierNodes(lane *visualize.Lane, keep func(btree.TierNode) bool) (nodes []btree.TierNode) {
	for _, tier := range lane.Btree.Tiers {
		nodes = append(nodes, slices.DeleteFunc(slices.Clone(tier.Nodes), func(n btree.TierNode) bool { return !keep(n) })...)
	}
	return nodes
}

func withRole(role story.Role) func(btree.TierNode) bool {
	return func(n btree.TierNode) bool { return n.Role == role }
}

func holding(member string) func(btree.TierNode) bool {
	return func(n btree.TierNode) bool {
		return slices.ContainsFunc(n.Slots, func(s btree.NodeSlot) bool { return s.MemberArg != "" && wording.Brief(s.Member) == member })
	}
}

func claimBTree() {
	gained := func(h heard) bool {
		return h.passed()-wholeNumber(valueOf(h.previous.Variables, "passed")) == h.number("count")
	}
	claim("btreeChildPassed btreeItemPassed", func(h heard) bool { return h.judged(true) })
	claim("btreeChildNotPassed btreeItemNotPassed", func(h heard) bool { return h.judged(false) })
	claim("btreeFirstChild", func(h heard) bool { return gained(h) && h.number("count") == 0 })
	claim("btreeLaterChild btreePlaceInLeaf", gained)
	claim("btreeCountedChild", func(h heard) bool { return gained(h) && h.passed() <= h.number("sought") })
	claim("btreeCountedInLeaf", func(h heard) bool { return gained(h) && h.passed() == h.number("sought") })
	claim("btreeFoundInLeaf", func(h heard) bool { return gained(h) && h.passed() == h.old("member") })
	claim("btreePlaced btreePlacedOver", func(h heard) bool {
		slots := tierNodes(h.Lane, holding(h.text("member")))[0].Slots
		return slots[len(slots)-1].Rank-h.now("member") == h.number("moved") && (len(slots) > h.number("fanout")) == h.says("btreePlacedOver")
	})
	claim("btreeCountsRaised btreeCountsLowered", func(h heard) bool {
		total := 0
		for _, slot := range h.Btree.Tiers[0].Nodes[0].Slots {
			total += slot.Count
		}
		return total == h.Status.Length && h.number("count") > 0 && (h.Listing == "btreeInsert") == h.says("btreeCountsRaised")
	})
	claim("btreeRootGrown", func(h heard) bool {
		return h.number("levels") == h.previous.Status.Levels+1 && len(h.previous.Btree.Tiers[0].Nodes[0].Slots) > h.Btree.Fanout
	})
	claim("btreeRootDropped", func(h heard) bool {
		return h.number("levels") == h.previous.Status.Levels-1 && len(h.previous.Btree.Tiers[0].Nodes[0].Slots) == 1
	})
	claim("btreeLeafSplit btreeInnerSplit", func(h heard) bool {
		left, right := tierNodes(h.Lane, withRole(story.Changed))[0], tierNodes(h.Lane, withRole(story.Added))[0]
		return len(left.Slots) == h.number("left") && len(right.Slots) == h.number("right") &&
			h.number("left")+h.number("right") == h.Btree.Fanout+1 && (left.Slots[0].MemberArg != "") == h.says("btreeLeafSplit")
	})
	claim("btreeFirstLeaf btreeLastLeaf", func(h heard) bool {
		end := map[bool]int{true: len(h.is) - 1}[h.says("btreeLastLeaf")]
		return h.now("member") == end && len(tierNodes(h.Lane, holding(h.text("member")))[0].Slots) == 1
	})
	empty := func(n btree.TierNode) bool { return len(n.Slots) == 0 }
	claim("btreeRemoved btreeRemovedLast", func(h heard) bool {
		return h.old("member") >= 0 && len(tierNodes(h.Lane, holding(h.text("member")))) == 0 &&
			(len(tierNodes(h.Lane, empty)) == 1) == h.says("btreeRemovedLast")
	})
	claim("btreeFreed", func(h heard) bool {
		gone := tierNodes(h.previous, empty)[0]
		return len(tierNodes(h.Lane, func(n btree.TierNode) bool { return n.ID == gone.ID })) == 0
	})
}

// branch is a node on stage, which knows its relatives.
type branch struct {
	*rbtree.View
	at int // or -1 for a missing node
}

func branchOf(lane *visualize.Lane, member string) branch {
	return branch{lane.Rbtree, slices.IndexFunc(lane.Rbtree.Nodes, func(n rbtree.ColouredNode) bool { return wording.Brief(n.Member) == member })}
}

func (b branch) red() bool       { return b.at >= 0 && b.Nodes[b.at].Red }
func (b branch) parent() branch  { return branch{b.View, b.Nodes[b.at].Parent} }
func (b branch) isRight() bool   { return b.at > b.parent().at }
func (b branch) sibling() branch { return b.parent().child(!b.isRight()) }

func (b branch) child(right bool) branch {
	for at, n := range b.Nodes {
		if n.Parent == b.at && (at > b.at) == right {
			return branch{b.View, at}
		}
	}
	return branch{b.View, -1}
}

func (b branch) size() int {
	if b.at < 0 {
		return 0
	}
	return b.Nodes[b.at].Size
}

func claimRBTree() {
	was := func(h heard, name string) branch { return branchOf(h.previous, h.text(name)) }
	is := func(h heard, name string) branch { return branchOf(h.Lane, h.text(name)) }
	rose := func(h heard) bool {
		return was(h, "node").parent() == was(h, "other") && is(h, "other").parent() == is(h, "node")
	}
	before := func(h heard) int { return h.searched().find(h.text("item")) }
	left := func(h heard) bool {
		return branchOf(h.Lane, wording.Brief(h.pairAt("item").member)).child(false).size() == h.number("left")
	}
	claim("rbtreeLeft", func(h heard) bool { return h.judged(false) })
	claim("rbtreeRight", func(h heard) bool { return h.judged(true) && left(h) && h.passed() == before(h)+1 })
	claim("rbtreeArrived", func(h heard) bool { return h.asked("item") && left(h) && h.passed() == before(h) })
	claim("rbtreeCountLeft rbtreeCountRight", func(h heard) bool {
		return h.number("reach") == before(h) && (before(h) < h.number("sought")) == h.says("rbtreeCountRight")
	})
	claim("rbtreeCountArrived", func(h heard) bool { return left(h) && before(h) == h.number("sought") })
	claim("rbtreeAttached", func(h heard) bool { return is(h, "node").red() && is(h, "node").parent() == is(h, "other") })
	claim("rbtreeFirstNode", func(h heard) bool { return is(h, "node").red() && h.Status.Length == 1 })
	claim("rbtreeSizesRaised rbtreeSizesLowered", func(h heard) bool {
		change, changed := map[bool]int{true: 1, false: -1}[h.says("rbtreeSizesRaised")], 0
		for _, n := range h.Rbtree.Nodes {
			if old := branchOf(h.previous, wording.Brief(n.Member)); old.at >= 0 && n.Size == old.size()+change {
				changed++
			}
		}
		return changed == h.number("count")
	})
	claim("rbtreeRedUncle", func(h heard) bool {
		old, now := was(h, "node"), is(h, "node")
		return old.red() && old.parent().red() && old.parent().sibling().red() &&
			!now.parent().red() && !now.parent().sibling().red() && now.parent().parent() == is(h, "other") && is(h, "other").red()
	})
	claim("rbtreeInnerRed", func(h heard) bool {
		n, parent := was(h, "node"), was(h, "other")
		return rose(h) && n.red() && parent.red() && n.isRight() != parent.isRight() && !parent.sibling().red()
	})
	claim("rbtreeOuterRed", func(h heard) bool {
		n := was(h, "node")
		return rose(h) && n.red() && n.child(n.isRight()).red() && !n.sibling().red()
	})
	claim("rbtreeColoursSwapped", func(h heard) bool {
		return is(h, "node").red() == was(h, "other").red() && is(h, "other").red() == was(h, "node").red() && is(h, "node").red() != is(h, "other").red()
	})
	claim("rbtreeRootBlackened rbtreeBlackened rbtreeNephewBlackened", func(h heard) bool {
		return was(h, "node").red() && !is(h, "node").red() && (!h.says("rbtreeRootBlackened") || is(h, "node").parent().at < 0)
	})
	claim("rbtreeUnlinking", func(h heard) bool { return h.old("member") >= 0 && is(h, "member").at >= 0 })
	claim("rbtreeSwapped", func(h heard) bool {
		n := was(h, "node")
		return n.child(false).at >= 0 && n.child(true).at >= 0 && h.old("other") == h.old("node")+1 && is(h, "other").red() == n.red()
	})
	claim("rbtreeDetachedRed rbtreeDetachedBlack rbtreeDetachedLast", func(h heard) bool {
		return is(h, "member").at < 0 && was(h, "member").red() == h.says("rbtreeDetachedRed") && (h.Status.Length == 0) == h.says("rbtreeDetachedLast")
	})
	claim("rbtreeRedSibling", func(h heard) bool { return rose(h) && was(h, "node").red() })
	claim("rbtreeBlackNephews", func(h heard) bool {
		n := is(h, "node")
		return !was(h, "node").red() && n.red() && !n.child(false).red() && !n.child(true).red() && n.parent() == is(h, "other")
	})
	claim("rbtreeNearNephew", func(h heard) bool {
		n := was(h, "node")
		return rose(h) && n.red() && !n.sibling().red() && n.isRight() != n.parent().isRight()
	})
	claim("rbtreeFarNephew", func(h heard) bool { return rose(h) && was(h, "node").child(was(h, "node").isRight()).red() })
}
