package sortedsets

import (
	"zset-playground/zset"
	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/resp"
)

// Warm guesses which members and ranks the commands will ask for. A wrong guess costs only time.
func (s sortedSet) Warm(key []byte, pipeline *resp.Reader) {
	const most = min(core.CommandsAhead, zset.PicksWarmed)
	members, ranks, longest := make([][]byte, 0, most), make([]int, 0, most), 1
	for range most {
		args, _ := pipeline.Next()
		if args == nil {
			break
		}
		if len(args) < 3 || string(args[1]) != string(key) {
			continue
		}
		if len(args) == 3 || !core.Is(args[0], "zrange") {
			members = append(members, args[len(args)-1])
		} else if start, ok := ascii.ParseInt(args[2]); ok && uint(start) < uint(s.Len()) {
			stop, _ := ascii.ParseInt(args[3])
			ranks, longest = append(ranks, start), max(longest, stop-start+1)
		}
	}
	s.WarmMembers(members)
	s.WarmPicks(ranks, longest)
}
