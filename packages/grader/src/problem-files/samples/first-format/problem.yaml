name: scores
limits:
  time_limit: 3
  memory: 256
  output: 8
