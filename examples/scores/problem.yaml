name: Scores
limits:
  time_limit: 3
  memory: 256
