"""`python -m bot` is `weekly-report`."""

from bot.cli.main import main

if __name__ == "__main__":
    main()
