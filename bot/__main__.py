"""The `weekly-report` command."""

import gc


def main() -> None:
    # Collecting while modules load, and again at exit, is a fifth of the time of a `draft`.
    gc.set_threshold(100_000)
    from bot.cli import main

    try:
        main.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
