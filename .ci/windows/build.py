#!/usr/bin/env python3
"""Builds the portable Windows folder from this checkout, as dist/snakeai-VERSION-windows.zip.

It runs on x86-64 Linux, and needs Python 3.11 or later with pip, micromamba, and Wine.
What it fetches and compiles is kept in build/windows, so a second build redoes only what changed.
Delete that folder to fetch newer ones.
"""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
WORK = PROJECT / "build/windows"
FOLDER, TOOLS, DRAFT = WORK / "Snake AI", WORK / "tools", WORK / "draft"
PYTHON = FOLDER / "python"
LIBRARIES = PYTHON / "Lib/site-packages"
ABOUT = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = ABOUT["optional-dependencies"]
REQUIREMENTS = [*ABOUT["dependencies"], *EXTRAS["gym"], *EXTRAS["plot"]]
PYTHON_VERSION = "3.11"  # 3.12 calls functions that Wine 8 lacks
MOST_BYTES = 100_000_000

PROGRAMS = {"Snake AI.exe": ("w64.exe", "pythonw.exe"), "snakeai.exe": ("t64.exe", "python.exe")}
# Left out to stay under that size. Nothing here uses a network, a database or Tk.
UNUSED_OF_PYTHON = """
    Library Scripts Tools bin conda-meta etc include lib libs share *.pdb **/__pycache__
    t[ck]*86t.dll DLLs/_tkinter.pyd Lib/tkinter Lib/turtle* Lib/idlelib DLLs/*test* Lib/test
    sqlite3.dll DLLs/_sqlite3.pyd Lib/sqlite3 libcrypto* libssl* DLLs/_ssl.pyd DLLs/_hashlib.pyd
    Lib/distutils Lib/ensurepip Lib/lib2to3 Lib/venv vcamp140.dll vccorlib140.dll
"""
UNUSED_OF_LIBRARIES = """
    bin share **/tests **/*.pyi **/*.lib numpy/distutils fontTools/**/*.c fontTools/**/*.pyd
    pygame/docs pygame/examples pygame/libwavpack* pygame/libxmp* pygame/libopus*
    PIL/_avif* PIL/_imagingcms* PIL/_imagingft* PIL/_webp*
    matplotlib/mpl-data/sample_data matplotlib/**/DejaVuSerif*.ttf matplotlib/**/DejaVuSansMono-*
    matplotlib/**/*.afm matplotlib/**/DejaVuSans-BoldOblique.ttf matplotlib/backends/web_backend
"""
LEFT_OUT = {"tk", "libsqlite", "openssl"}  # so these packages need no licence
LICENCE_NAME = re.compile("LICEN[CS]E|COPYING|NOTICE|LGPL", re.IGNORECASE)
LICENCE_NOTES = """
The two programs begin with distlib's launchers. SDL2_ttf is under the same terms as SDL2, in
pygame-ce. It holds HarfBuzz, whose terms are in pillow.
pygame-ce is unchanged but for files left out, and can be replaced in python/Lib/site-packages.
"""
PAGE = """<!doctype html><meta charset="utf-8"><title>{title}</title><style>
body {{font: 18px/1.5 sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em}}
img {{max-width: 100%}} pre {{background: #eee; padding: 1em; overflow: auto}}
table {{border-collapse: collapse}} td, th {{border: 1px solid #bbb; padding: .2em .6em}}
</style>{body}"""


def main():
    if missing := [name for name in ("micromamba", "wine") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    recipe = hashlib.sha256(Path(__file__).read_bytes() + str(REQUIREMENTS).encode()).hexdigest()
    base = WORK / f"base-{recipe[:12]}.zip"
    if not base.exists():
        remove([FOLDER, TOOLS, DRAFT, *WORK.glob("base-*")])
        add_python()
        add_libraries()
        pack(WORK / "base-draft.zip", "w").rename(base)

    with zipfile.ZipFile(base) as packed:
        in_base = set(packed.namelist())
    remove([DRAFT, *LIBRARIES.glob("snakeai*"), FOLDER / "docs"])
    sys.path.append(str(TOOLS))
    add_snakeai()
    add_programs()
    add_lessons()
    compile_ahead()
    draft = pack(shutil.copy(base, DRAFT / "whole.zip"), "a", in_base)
    if (size := draft.stat().st_size) > MOST_BYTES:
        sys.exit(f"{draft} has {size:,} bytes, and the most is {MOST_BYTES:,}.")
    result = PROJECT / f"dist/snakeai-{ABOUT['version']}-windows.zip"
    result.parent.mkdir(exist_ok=True)
    shutil.move(draft, result)
    print(f"{result}: {size / 1e6:.1f} MB")


def add_python():
    print("Fetching Python", flush=True)
    place = ["--root-prefix", WORK / "mamba", "--prefix", PYTHON, "--platform", "win-64"]
    channel = ["--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "-qy", *place, *channel, f"python={PYTHON_VERSION}")
    for record in PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if (
            any(name.endswith(".dll") for name in package["files"])
            and package["name"] not in LEFT_OUT
        ):
            licences = Path(package["extracted_package_dir"], "info/licenses")
            keep_licences(package["name"], package["version"], licences, licences.rglob("*"))
    for library in PYTHON.glob("Library/bin/*.dll"):  # conda would put that folder on the PATH
        shutil.copy(library, PYTHON)


def add_libraries():
    print("Fetching the libraries", flush=True)
    pip("install", "--target", TOOLS, "distlib", "markdown-it-py")
    windows = ["--only-binary=:all:", "--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
    pip("install", "--no-compile", "--upgrade", *windows, "--target", LIBRARIES, *REQUIREMENTS)

    launchers = distributions(name="distlib", path=[str(TOOLS)])
    for library in [*distributions(path=[str(LIBRARIES)]), *launchers]:
        files = [file.locate() for file in library.files if LICENCE_NAME.search(str(file))]
        texts = [file for file in files if file.suffix not in (".py", ".pyc", ".html")]
        keep_licences(library.name, library.version, library.locate_file(""), texts)
        if library.name == "pygame-ce":
            add_licences_of_sdl(library.version)

    for folder, unused in ((PYTHON, UNUSED_OF_PYTHON), (LIBRARIES, UNUSED_OF_LIBRARIES)):
        remove(path for pattern in unused.split() for path in folder.glob(pattern))
    locales = LIBRARIES.glob("babel/locale-data/*.dat")
    remove(path for path in locales if not re.fullmatch("root|en|en_US.*|zh.*", path.stem))


def add_licences_of_sdl(version):
    """Only pygame's source has those of the libraries in its wheel. pip unpacks that source, and
    then fails to build it, which does not matter."""
    DRAFT.mkdir(exist_ok=True)
    source = ["--no-binary=:all:", "--no-build-isolation", "--no-deps", f"pygame-ce=={version}"]
    words = [sys.executable, "-m", "pip", "download", "--no-clean", "--dest", DRAFT, *source]
    subprocess.run(words, env=os.environ | {"TMPDIR": str(DRAFT)}, capture_output=True)
    licences = next(DRAFT.glob("*/*/docs/licenses"), DRAFT / "none")
    keep_licences("pygame-ce", version, licences, licences.glob("*"))


def keep_licences(name, version, root, paths):
    if not (files := [path for path in paths if path.is_file()]):
        sys.exit(f"No licence of {name} was found, so it cannot be bundled.")
    folder = FOLDER / "licences" / f"{name}-{version}"
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:  # flat, since Windows limits the length of a path
        parts = [part for part in file.relative_to(root).parts if "dist-info" not in part]
        shutil.copy(file, folder / "-".join(parts).removeprefix("licenses-"))


def add_snakeai():
    print("Adding snakeai", flush=True)
    source = DRAFT / "source"  # a copy, since building litters
    for name in ("snakeai", "assets", "trained"):
        shutil.copytree(PROJECT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(PROJECT / name, source)
    pip("install", "--no-compile", "--no-deps", "--target", LIBRARIES, source)
    remove([LIBRARIES / "bin", *LIBRARIES.glob("snakeai-*/direct_url.json")])
    fonts = PROJECT / "assets/fonts"
    keep_licences("snakeai", "fonts", fonts, fonts.glob("*.txt"))
    (FOLDER / "licences/README.txt").write_text(LICENCE_NOTES.lstrip(), "utf-8")


def add_programs():
    """Each is a launcher, then the line that names its Python, then a zip for that to run."""
    code = io.BytesIO()
    with zipfile.ZipFile(code, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), (HERE / "launcher.py").read_bytes())
    for name, (launcher, python) in PROGRAMS.items():
        line = f"#!<launcher_dir>\\python\\{python} -I\n".encode()
        (FOLDER / name).write_bytes(
            (TOOLS / "distlib" / launcher).read_bytes() + line + code.getvalue()
        )


def add_lessons():
    """With the manual that they point to. Windows cannot show Markdown, so each is also a page."""
    docs = Path(shutil.copytree(PROJECT / "docs", FOLDER / "docs"))
    text = "".join(path.read_text("utf-8") for path in docs.rglob("*.md"))
    remove(picture for picture in docs.glob("images/*") if picture.name not in text)
    titles = {
        path: write_page(path.read_text("utf-8"), path.with_suffix(".html"))
        for path in sorted(docs.rglob("*.md"))
    }

    def links(paths):
        return "".join(f"- [{titles[path]}]({path.relative_to(FOLDER)})\n" for path in paths)

    lessons = sorted(docs.glob("lesson*.md"))
    manual = links(path for path in titles if path not in lessons)
    start = (HERE / "start.md").read_text("utf-8") + f"{links(lessons)}\n## Manual\n\n{manual}"
    write_page(start, FOLDER / "Read me.html")


def write_page(text, path):
    """Gives its title."""
    from markdown_it import MarkdownIt

    def with_anchor(heading):
        anchor = re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading[2]).lower().replace(" ", "-")
        return f'<{heading[1]} id="{anchor}">{heading[2]}</{heading[1]}>'

    title = text.partition("\n")[0].lstrip("# ")
    body = re.sub(r"<(h\d)>(.*)</\1>", with_anchor, MarkdownIt().enable("table").render(text))
    body = re.sub(r'(href="[^":]*)\.md\b', r"\1.html", body)
    path.write_text(PAGE.format(title=title, body=body), "utf-8")
    return title


def compile_ahead():
    print("Compiling", flush=True)
    cache = WORK / "compiled"  # kept, so that only what has changed is compiled again
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}  # to suit any processor
    settings |= {"SNAKEAI_CACHE": f"Z:{cache}", "SNAKEAI_DATA": f"Z:{DRAFT / 'data'}"}
    words = [HERE / "wine", PYTHON / "python.exe", "-IB", HERE / "prepare.py"]
    # Through a pipe, since Python under Wine cannot use a file as a standard stream.
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(words, cwd=DRAFT, env=os.environ | settings, **streams)
    if done.returncode:
        sys.exit(done.stdout.decode(errors="replace"))
    shutil.copytree(cache, LIBRARIES / "snakeai/compiled")


def pack(path, mode, already_in=()):
    print("Packing", flush=True)
    with zipfile.ZipFile(path, mode, zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file in sorted(FOLDER.rglob("*")):
            name = file.relative_to(WORK).as_posix()
            if file.is_file() and name not in already_in:
                archive.write(file, name)
    return Path(path)


def pip(command, *words):
    run(sys.executable, "-m", "pip", command, "--quiet", *words)


def run(*words):
    subprocess.run(words, check=True)


def remove(paths):
    for path in [*paths]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
