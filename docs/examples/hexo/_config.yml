title: Redis notes
theme: plain
skip_render: zset/**
highlight:
  exclude_languages: [redis]
