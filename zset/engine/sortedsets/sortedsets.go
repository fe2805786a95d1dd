// Package sortedsets is the sorted-set commands: their arguments and replies. Package zset does the work.
package sortedsets

import (
	"slices"

	"zset-playground/zset/engine/core"
)

// Family is the name of these commands' group.
const Family core.Family = "sorted-set"

// Type is the type of their values.
var Type = &core.Type{Name: "zset", Family: Family}

// Commands are their rows of the table.
var Commands = slices.Concat(memberCommands, rangeCommands, popCommands, randomCommands, algebraCommands)
