"""Lists the tests of one file, or runs one, with pytest or unittest. See unit.ts."""

import importlib.util
import inspect
import json
import os
import pathlib
import runpy
import sys
import traceback
import unittest

framework, folder, file, *wanted = sys.argv[1:]
UNIT = os.path.abspath(folder)
FILE = os.path.join(UNIT, file)
SOLUTION = os.getcwd()


class Result:
    def __init__(self):
        self.tests, self.passes, self.failure, self.is_skipped = None, 0, None, False

    def fail(self, error, message=None):
        """Keeps the first failure, with the deepest line of the solution, or else of the test."""
        frames = [each for each in traceback.extract_tb(error.__traceback__) if os.path.abspath(each.filename).startswith(SOLUTION) and each.filename != __file__ and os.path.exists(each.filename)]
        is_in_tests = isinstance(error, SyntaxError) and (error.filename or "").startswith(UNIT)
        self.failure = self.failure or {
            "outcome": "broken" if is_in_tests else "failed",
            "isAssertion": isinstance(error, AssertionError) or type(error).__name__ == "Failed",
            "type": type(error).__name__,
            "message": message or str(error) or None,
            "place": f"{os.path.basename(frames[-1].filename)}:{frames[-1].lineno}" if frames else None,
        }

    def refuse(self, message):
        self.failure = {"outcome": "broken", "message": message}

    def answer(self):
        if not wanted:
            return {"tests": list(dict.fromkeys(self.tests))} if self.tests is not None and not self.failure else {}
        if self.failure:
            return {**self.failure, "passes": self.passes}
        outcome = "passed" if self.passes else "disabled" if self.is_skipped else "missing"
        return {"outcome": outcome, "passes": self.passes}


result = Result()
NEEDS_AWAITING = "it is async, and nothing would await it; use unittest.IsolatedAsyncioTestCase"


def is_never_awaited(function, case):
    return inspect.iscoroutinefunction(function) and not isinstance(case, unittest.IsolatedAsyncioTestCase)


class PytestPlugin:
    def pytest_collection_modifyitems(self, items):
        # All the cases of a test with parameters are one test.
        name_of = lambda item: ".".join(item.nodeid.split("::", 1)[1].split("[")[0].split("::"))
        result.tests = [name_of(item) for item in items]
        items[:] = [item for item in items if [name_of(item)] == wanted]
        for item in items:
            if is_never_awaited(getattr(item, "obj", None), getattr(item, "instance", None)):
                result.refuse(NEEDS_AWAITING)

    def pytest_collectreport(self, report):
        result.is_skipped |= report.skipped

    def pytest_exception_interact(self, call, report):
        error = call.excinfo.value
        if type(error).__name__ == "FixtureLookupError":
            return result.refuse(f"there is no fixture {error.argname}")
        result.fail((error.__cause__ or error) if type(error).__name__ == "CollectError" else error)

    def pytest_runtest_logreport(self, report):
        result.is_skipped |= report.skipped
        result.passes += report.passed and report.when == "call"


def run_pytest():
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    # Only now, so that no file of the solution stands in for pytest or configures it.
    sys.path[:1] = [UNIT, SOLUTION]
    settings = ["-c", os.path.join(UNIT, "pytest.ini"), "--confcutdir", UNIT, "--rootdir", UNIT]
    status = pytest.main([FILE, "-p", "no:cacheprovider", "--capture=no", "--tb=no", *settings], [PytestPlugin()])
    if status not in (0, 5) and not result.failure and not result.is_skipped:
        # pytest tells no plugin why a conftest.py did not load, as when it imports the solution.
        for conftest in pathlib.Path(UNIT).rglob("conftest.py"):
            runpy.run_path(str(conftest))
        result.fail(RuntimeError("pytest could not finish it"))


class UnittestResult(unittest.TestResult):
    def addSuccess(self, test):
        result.passes += 1

    def addError(self, test, err):
        result.fail(err[1])

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            result.fail(err[1], f"{subtest.id()[len(test.id()):].strip()}: {err[1]}")

    def addSkip(self, test, reason):
        result.is_skipped = True

    addExpectedFailure = addSkip
    addUnexpectedSuccess = addSuccess


def cases_in(suite):
    for each in suite:
        yield from cases_in(each) if isinstance(each, unittest.TestSuite) else [each]


def run_unittest():
    sys.path[:1] = [os.path.dirname(FILE), UNIT, SOLUTION]
    name = os.path.splitext(os.path.basename(FILE))[0]
    spec = importlib.util.spec_from_file_location(name, FILE)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except unittest.SkipTest:
        result.is_skipped = True
        return
    cases = list(cases_in(unittest.defaultTestLoader.loadTestsFromModule(module)))
    name_of = lambda case: ".".join(case.id().split(".")[-2:])
    result.tests = [name_of(case) for case in cases]
    chosen = [case for case in cases if [name_of(case)] == wanted]
    if any(is_never_awaited(getattr(case, case.id().split(".")[-1], None), case) for case in chosen):
        return result.refuse(NEEDS_AWAITING)
    unittest.TestSuite(chosen).run(UnittestResult())


try:
    run_pytest() if framework == "pytest" else run_unittest()
except (Exception, SystemExit) as error:
    result.fail(error)
sys.stdout.flush()
print("\n" + json.dumps(result.answer(), separators=(",", ":")), file=sys.__stdout__, flush=True)
# A thread that the solution left running must not keep the test from ending.
os._exit(0)
