"""The `weekly-report` command."""

import gc
import os


def main() -> None:
    # Collecting while modules load, and again at exit, is a fifth of the time of a `draft`.
    gc.set_threshold(100_000)
    # Pydantic would otherwise search every installed package for plugins, which the bot does not use.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from bot.cli import main

    try:
        main.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
