package tree

import "zset-playground/visualize/story"

// Posing chooses the words of a question by how the search goes.
func (p *Picture) Posing(byComparing, byCounting story.Phrase) story.Phrase {
	if p.ByRank() {
		return byCounting
	}
	return byComparing
}

// poseNumber has the learner work out a command's result, and does nothing outside practice.
func (p *Picture) poseNumber(answer int, ask, why story.Phrase, values ...string) {
	if p.Op.Fit.Practice {
		p.Op.Pose("", ask, values...).Move.Number(answer, story.Saying(why, values...))
	}
}
