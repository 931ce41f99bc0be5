"""Runs one program many times, each in a copy of this process. See running/warm.ts."""

import base64
import gc
import os
import resource
import signal
import sys

# Most programs import these, and a copy has them for nothing.
import ast, collections, math, re, traceback

CPU_SECONDS = 0.25
WAITING_SECONDS = 10
MOST_OUTPUT_BYTES = 2**20
MOST_MEMORY_BYTES = 2**31
STREAMS = [os.path.join(os.environ["TMPDIR"], name) for name in ("in", "out", "err")]


def enter_run():
    """Gives this copy the run's streams and limits."""
    for descriptor, name in enumerate(STREAMS):
        flags = os.O_WRONLY | os.O_CREAT if descriptor else os.O_RDONLY
        os.dup2(os.open(name, flags), descriptor)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    signal.alarm(WAITING_SECONDS)


def answer_for(child):
    status = os.waitpid(child, 0)[1]
    ending = str(os.WEXITSTATUS(status)) if os.WIFEXITED(status) else "stopped"
    fields = [ending.encode()]
    for name in STREAMS[1:]:
        with open(name, "rb") as stream:
            fields.append(stream.read())
    # A file that is emptied and written again is put on the disk at once, which is slow.
    for name in STREAMS:
        os.remove(name)
    return b" ".join(map(base64.b64encode, fields)) + b"\n"


def serve():
    """Returns only in a copy, which is then ready for its run."""
    requests, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    for request in requests:
        with open(STREAMS[0], "wb") as stream:
            stream.write(base64.b64decode(request))
        child = os.fork()
        if child == 0:
            return enter_run()
        answers.write(answer_for(child))
        answers.flush()
    sys.exit()


del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
# A copy then ends without going through all that was loaded before it.
gc.freeze()
serve()
program = sys.modules["__main__"] = type(sys)("__main__")
program.__file__ = sys.argv[0]
exec(code, vars(program))
