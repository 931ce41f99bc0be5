import sys
from pathlib import Path

input_file, answer_file, feedback = sys.argv[1:4]
n = int(Path(input_file).read_text())
parts = sys.stdin.read().split()

if len(parts) == 2 and all(part.isdecimal() and int(part) > 0 for part in parts):
    if int(parts[0]) + int(parts[1]) == n:
        sys.exit(42)
Path(feedback, "teammessage.txt").write_text("Print two positive numbers whose sum is n.")
sys.exit(43)
