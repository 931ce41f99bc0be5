"""Calls the functions of a file: one call for each line of the input. See functions.ts."""

import ast
import io
import os
import sys
import traceback

# Beyond this, what a function prints goes out, and meets the limit on output.
MOST_PRINTED = 2**20


def load(file):
    """Runs a file as a module. A line that tries the functions out may fail, as it has no input."""
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = file
    sys.path[0] = os.path.dirname(os.path.abspath(file))
    with open(file, "rb") as source:
        tree = ast.parse(source.read(), file)
    needed = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    future = [each for each in tree.body if getattr(each, "module", None) == "__future__"]
    output, sys.stdout, sys.stdin = sys.stdout, io.StringIO(), io.StringIO()
    try:
        for statement in tree.body:
            try:
                exec(compile(ast.Module([*future, statement], []), file, "exec"), vars(module))
            except (Exception, SystemExit):
                if isinstance(statement, needed):
                    raise
    finally:
        sys.stdout = output
    return module


def show(value):
    """As Python prints it, but equal sets and dictionaries look alike, whatever their order."""
    if isinstance(value, dict):
        return "{%s}" % ", ".join(sorted(f"{show(key)}: {show(item)}" for key, item in value.items()))
    if isinstance(value, (set, frozenset)):
        return "{%s}" % ", ".join(sorted(map(show, value))) if value else "set()"
    if isinstance(value, list):
        return "[%s]" % ", ".join(map(show, value))
    if isinstance(value, tuple):
        return "(%s%s)" % (", ".join(map(show, value)), "," if len(value) == 1 else "")
    text = repr(value)
    return f"a {type(value).__name__} object" if " at 0x" in text else text


def evaluate(node, names):
    return eval(compile(ast.Expression(node), "<call>", "eval"), names)


def answer(line, names):
    call = ast.parse(line.strip(), mode="eval").body
    if not isinstance(call, ast.Call):
        return show(evaluate(call, names))
    function = evaluate(call.func, names)
    arguments = [evaluate(each, names) for each in call.args]
    keywords = {each.arg: evaluate(each.value, names) for each in call.keywords}
    before = show(arguments)
    value = function(*arguments, **keywords)
    if value is not None:
        return show(value)
    # A function that returns nothing may have printed, or changed what it was given.
    return None if show(arguments) == before else f"changes its arguments to {show(arguments)[1:-1]}"


class Output(io.StringIO):
    """What a function prints counts only if it returns nothing, so a print left in costs no point."""

    def write(self, text):
        if self.tell() > MOST_PRINTED:
            sys.__stdout__.write(text)
        else:
            super().write(text)
        return len(text)


def describe_printing(text):
    """To print a value is not to return it, which is a beginner's commonest mistake."""
    if not text:
        return "None"
    return "returns None, and prints:" + ("\n" if "\n" in text else " ") + text


def print_answer(line, names):
    sys.stdout = printed = Output()
    try:
        result = answer(line, names)
        text = describe_printing(printed.getvalue().rstrip("\n")) if result is None else result
    except (RecursionError, MemoryError):
        raise
    except Exception as error:
        frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == sys.argv[1]]
        place = f" (at {os.path.basename(frames[-1].filename)}:{frames[-1].lineno})" if frames else ""
        sys.stderr.write(f"{type(error).__name__}: {error}{place}\n")
        text = f"raises {type(error).__name__}"
    finally:
        sys.stdout = sys.__stdout__
    print(text)


if __name__ == "__main__":
    calls = [line for line in sys.stdin.read().splitlines() if line.strip()]
    solution = load(sys.argv[1])
    for each in calls:
        print_answer(each, vars(solution))
