# How outputs are compared: exact, trim, trim-end, sort, case-insensitive, precision or tokens.
checker: trim-end

last_line: End

# No script is used on which the reference prints a line that matches one of these patterns.
avoid: [^\s*$]

# Check these against the statement, then run: games-judge generate --problem . --force
#   <new x>      creates a name             <new|old x>  and sometimes repeats one
#   <old x>      uses one that was created  <old|new x>  and sometimes an unknown one
#   <x>          a plain value              <x>...       any number of them
#   <old x after Command>  uses one that Command has used
# A student whose answer to a command is wrong is shown its rule.
commands:
  Enroll:
    form: Enroll <new|old name>
    rule: The answer to Enroll is as the statement says
  Score:
    form: Score <old|new name> <score-number> <score-item>...
    rule: The answer to Score is as the statement says
  Stats:
    form: Stats <old|new name>
    rule: The answer to Stats is as the statement says
  Drop:
    form: Drop <old|new name>
    rule: The answer to Drop is as the statement says
  Passing:
    form: Passing <passing-number>
    rule: The answer to Passing is as the statement says

# Fixed words; or names, like some and of a length; or numbers in a range.
kinds:
  name:
    like: [Ann, Boris, Cleo, Dan]
    shortest: 1
    longest: 300
  score-number:
    from: 1
    to: 700
    decimals: 0
    favourites: [1, 2, 3, 40, 55, 60, 62, 70, 99, 100, 101]
  score-item:
    from: -50
    to: 900
    decimals: 0
    favourites: [-5, -1, 0, 1, 2, 3, 48, 51, 75, 77, 80, 85, 90, 99, 100, 101]
  passing-number:
    from: 1
    to: 4000
    decimals: 0
    favourites: [1, 2, 3, 99, 100, 101, 150, 400]
