checker: trim-end

last_line: End

commands:
  Enroll:
    form: Enroll <new|old student>
    rule: Enroll adds a student once, and leaves one who is there as they were
  Score:
    form: Score <old|new student> <score> <score>...
    rule: Score keeps all its scores, or none if one is below 0 or above 100
  Stats:
    form: Stats <old|new student>
    rule: Stats compares scores as numbers, and of two middle ones the median is the lower
  Drop:
    form: Drop <old|new student>
    rule: Drop removes just one of the lowest scores
  Passing:
    form: Passing <total>
    rule: Passing lists those with at least that total, highest first and then in the order enrolled

kinds:
  student:
    like: [Ann, Boris, Cleo]
    longest: 12
  score:
    from: -2
    to: 105
    favourites: [-1, 0, 100, 101]
  total:
    from: 0
    to: 400
