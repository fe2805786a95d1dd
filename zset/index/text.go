package index

import "zset-playground/zset/score"

// ScoreText is a score as a trace holds it.
func ScoreText(value float64) string { return string(score.Append(nil, value)) }
