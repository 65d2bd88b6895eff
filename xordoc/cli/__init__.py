"""The `xordoc` command."""

import io
import os
import sys
from collections.abc import Sequence

from xordoc.cli.arguments import language_of, parser
from xordoc.errors import DivergenceError, XordocError
from xordoc.words import command as words


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0 when it did its job, 1 on divergence and 2 for bad input."""
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # These matrices are too small to share out, and starting the threads slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    lang = language_of(argv)
    try:
        args = parser(lang).parse_args(argv or ["--help"])
        args.lang = lang
        args.run(args)
        sys.stdout.flush()
    except XordocError as error:
        print(f"xordoc: {error.phrase.to(lang)}", file=sys.stderr)
        return 1 if isinstance(error, DivergenceError) else 2
    except KeyboardInterrupt:
        print(f"xordoc: {words.INTERRUPTED.to(lang)}", file=sys.stderr)
        return 130
    except BrokenPipeError:  # a reader such as `head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
