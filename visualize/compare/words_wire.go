package compare

import "zset-playground/visualize/story"

// picture is an index of which only the counters are shown.
const picture story.Picture = "counters"
