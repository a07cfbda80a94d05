"""How the fact check does on its labelled sets: `python -m benchmarks.factcheck [--errors] [SET...]`."""

import argparse
from collections import Counter
from time import process_time

from tests.pipeline.writing.factcheck.sets import FAITHFUL, SETS, trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS)
    parser.add_argument("--errors", action="store_true", help="list every wrong verdict")
    arguments = parser.parse_args()
    for name in arguments.sets:
        began = process_time()
        found = trials(name)
        milliseconds = (process_time() - began) * 1000 / len(found)
        total, passed = Counter(each.kind for each in found), Counter(each.kind for each in found if each.passed)
        good, let_through = total.pop(FAITHFUL), passed.pop(FAITHFUL, 0)
        print(f"{name}: {let_through} of {good} faithful rewrites passed ({let_through / good:.1%})")
        print(f"  {passed.total()} of {total.total()} corruptions passed")
        print("  " + ", ".join(f"{kind} {passed[kind]}/{count}" for kind, count in total.most_common()))
        print(f"  {milliseconds:.1f} ms of processor time a rewrite")
        for each in found:
            if arguments.errors and each.passed != (each.kind == FAITHFUL):
                print(f"    {each.kind}: {each.line} => {each.rewrite} {each.why and f'[{each.why}]'}")


if __name__ == "__main__":
    main()
