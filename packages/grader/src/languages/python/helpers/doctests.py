"""Runs doctests on the reference, and prints the calls that they make. See functions.ts."""

import ast
import doctest
import importlib.util
import io
import json
import math
import sys

from functions import evaluate, load

# A doctest that wraps a call in one of these says how its value is to be read.
WRAPPERS = {"sorted", "set", "list", "tuple", "dict", "len", "round", "print"}


def tagged(value):
    """Raises TypeError for a value that cannot be written out."""
    if value is None or isinstance(value, bool):
        return {"type": "word", "text": repr(value)}
    if isinstance(value, (int, float)) and math.isfinite(value):
        return {"type": "number" if "e" not in repr(value) else "word", "text": repr(value)}
    if isinstance(value, str):
        return {"type": "string", "text": json.dumps(value, ensure_ascii=False)[1:-1]}
    if type(value) is dict:
        pairs = [{"type": "pair", "items": [tagged(key), tagged(item)]} for key, item in value.items()]
        return {"type": "dict", "items": pairs}
    if type(value) in (list, tuple) or (type(value) is set and value):
        items = sorted(value, key=repr) if type(value) is set else value
        return {"type": type(value).__name__, "items": [tagged(each) for each in items]}
    raise TypeError()


def name_of(node):
    return getattr(getattr(node, "func", None), "id", None) or getattr(getattr(node, "func", None), "attr", None)


def calls_in(node, functions, names, before="", after=""):
    """The outermost calls of the reference's functions, with the values that they are given now."""
    name = name_of(node)
    if name in functions:
        try:
            given = [("", each) for each in node.args] + [(f"{each.arg}=", each.value) for each in node.keywords]
            arguments = [{"label": label, "value": tagged(evaluate(each, names))} for label, each in given]
            yield {"name": name, "before": before, "after": after, "arguments": arguments}
        except Exception:
            pass
    elif name in WRAPPERS and node.args and not node.keywords and all(isinstance(each, ast.Constant) for each in node.args[1:]):
        rest = "".join(f", {each.value!r}" for each in node.args[1:])
        wrapped = (before, after) if name == "print" else (f"{before}{name}(", f"{rest}){after}")
        yield from calls_in(node.args[0], functions, names, *wrapped)
    else:
        for child in ast.iter_child_nodes(node):
            yield from calls_in(child, functions, names)


def texts_in(text, is_python):
    """Each docstring with the line that it starts on, counted from 0."""
    if not is_python:
        return [(text, 0)]
    strings = [node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Expr)]
    found = [(each.value, each.lineno - 1) for each in strings if isinstance(getattr(each, "value", None), str)]
    return sorted(found, key=lambda each: each[1])


def stand_in_for_imports(tree, module):
    """The doctests may import the functions from a file of any name."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            name = (getattr(node, "module", None) or node.names[0].name).split(".")[0]
            if name not in sys.modules and importlib.util.find_spec(name) is None:
                sys.modules[name] = module


class Runner(doctest.DocTestRunner):
    got = None

    def report_failure(self, out, test, example, got):
        self.got = got.strip() or "nothing"

    def report_unexpected_exception(self, out, test, example, exc_info):
        self.got = f"{exc_info[0].__name__}: {exc_info[1]}"


def read(text, is_python, module):
    functions = {name for name, value in vars(module).items() if callable(value) and not isinstance(value, type) and getattr(value, "__module__", None) == "solution"}
    runner = Runner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL)
    calls, unused = [], []
    for docstring, first_line in texts_in(text, is_python):
        test = doctest.DocTest([], vars(module), "doctests", None, None, None)
        for example in doctest.DocTestParser().get_examples(docstring, "the doctests"):
            line = first_line + example.lineno + 1
            if example.options.get(doctest.SKIP):
                continue
            try:
                tree = ast.parse(example.source)
            except SyntaxError as error:
                return {"mistake": f"this is not Python: {error.msg}", "line": line}
            stand_in_for_imports(tree, module)
            found = list(calls_in(tree, functions, test.globs))
            calls += found
            if example.want and not found and name_of(getattr(tree.body[0], "value", None)):
                unused.append(line)
            test.examples = [example]
            if runner.run(test, clear_globs=False).failed:
                wanted = example.want.strip() or "nothing"
                return {"mistake": f"{example.source.strip()} should give {wanted}, and the reference gives {runner.got}", "line": line}
    return {"calls": calls, "unused": unused}


request = json.load(sys.stdin)
reference = load(sys.argv[1])
sys.stdout = io.StringIO()
try:
    result = read(request["text"], request["isPython"], reference)
except SyntaxError as error:
    result = {"mistake": f"this is not Python: {error.msg}", "line": error.lineno}
except ValueError as error:
    result = {"mistake": str(error)}
print("\n" + json.dumps(result), file=sys.__stdout__)
