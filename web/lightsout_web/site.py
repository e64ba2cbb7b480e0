"""Assembling the site in memory.

Everything but the three entry files lies in two folders named by their content, so a file's
address never changes its meaning, and a change to the app leaves the runtime's address alone.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lightsout_web import content, icons, runtime
from lightsout_web.comments import without_comments
from lightsout_web.npm import IDB, PYODIDE, integrity
from lightsout_web.server import content_type
from lightsout_web.tools import BuildError, fingerprint

Files = dict[str, bytes]

SOURCES = Path(__file__).parent
SCREENSHOTS = {"narrow": (780, 1688), "wide": (1280, 760)}
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s+)?"(\.[^"]+)"', re.MULTILINE)


def build_site(sources: Path = SOURCES) -> Files:
    """Every file of the site, by path. `sources` holds `static/` and `templates/`."""
    templates = Environment(
        loader=FileSystemLoader(sources / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(content.page_context())
    python = runtime.bundle()
    app = _app_files(sources / "static", templates) | {"solver.zip": python.solver}
    runtime_folder = f"runtime-{fingerprint(python.runtime)}"

    def site(version: str) -> Files:
        app_folder = f"app-{version}"
        names = {"app": app_folder, "runtime": runtime_folder, "version": version}
        preload = [f"{app_folder}/{path}" for path in import_graph(app, "scripts/main.js")]
        files = _within(app_folder, app) | _within(runtime_folder, python.runtime)
        files["index.html"] = _render(templates, "index.html", **names, preload=preload)
        files["manifest.webmanifest"] = _render(
            templates, "manifest.webmanifest", app=app_folder, screenshots=SCREENSHOTS
        )
        files["sw.js"] = _render(
            templates, "sw.js.jinja", build=names | {"files": _precache_list(files)}
        )
        return files

    # The entry files hold the version and also count towards it, hence a draft without one.
    return site(fingerprint(site("draft")))


def import_graph(files: Mapping[str, bytes], entry: str) -> list[str]:
    """A module and all that it imports statically, nearest first."""
    found = [entry]
    for path in found:
        for relative in _STATIC_IMPORT.findall(files[path].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if imported not in files:
                raise BuildError(f"{path} imports {relative}, which does not exist.")
            if imported not in found:
                found.append(imported)
    return found


def _app_files(static: Path, templates: Environment) -> Files:
    files = {
        path.relative_to(static).as_posix(): path.read_bytes()
        for path in static.rglob("*")
        if path.is_file() and not path.name.startswith(".") and not path.name.endswith(".d.ts")
    }
    for name in templates.list_templates():
        if re.fullmatch(r"screens/[^/]+\.html", name):
            files[name] = _render(templates, name)
    for name, data in content.data_files().items():
        files[f"data/{name}.json"] = json.dumps(data, separators=(",", ":")).encode()
    files["scripts/platform/idb.js"] = IDB.read("build/index.js")
    files["licences.txt"] = _render(
        templates,
        "licences/notice.txt",
        pyodide=PYODIDE,
        idb=IDB,
        idb_licence=IDB.read("LICENSE").decode(),
    )
    files |= _within("icons", icons.icon_files())
    return {path: without_comments(path, body) for path, body in files.items()}


def _precache_list(files: Files) -> list[dict[str, object]]:
    return [
        {
            "path": path,
            "type": content_type(path),
            "size": len(body),
            "integrity": integrity("sha256", body),
        }
        for path, body in sorted(files.items())
        if "/screenshots/" not in path  # Only the browser's install dialog shows them.
    ]


def _render(templates: Environment, name: str, **context: object) -> bytes:
    return templates.get_template(name).render(context).encode()


def _within(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": body for path, body in files.items()}
