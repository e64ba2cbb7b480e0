"""The `python-lightsout` package, loaded under another name because ours has its name."""

import sys
from importlib import metadata, util


def find_peer():
    """Its folder, or None if it is not installed."""
    try:
        return str(metadata.distribution("python-lightsout").locate_file("lightsout"))
    except metadata.PackageNotFoundError:
        return None


def load_peer(folder):
    spec = util.spec_from_file_location("peer_lightsout", f"{folder}/__init__.py")
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
