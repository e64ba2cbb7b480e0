"""`python -m lightsout` is the `lightsout` command."""

from lightsout.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
