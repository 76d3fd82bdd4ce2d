"""The part of the installer that seldom changes: a Python for Windows, with our dependencies and their licences."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

PYTHON = "3.11"
PYTHON_DLL = f"python{PYTHON.replace('.', '')}.dll"
PACKAGES = Path("Lib", "site-packages")
VERSIONS = Path(__file__).with_name("versions.txt")
QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "Test")

_FROM_CONDA = ("python*.exe", "*.dll", "DLLs/*.pyd", "Library/bin/*.dll")
_FROM_QT = (
    "*.py",
    "pyside6.abi3.dll",
    "support/*.py",
    "translations/qtbase_ar.qm",
    *(pattern for module in QT_MODULES for pattern in (f"Qt6{module}.dll", f"Qt{module}.pyd")),
    *(f"plugins/{kind}/*" for kind in ("iconengines", "imageformats", "platforms", "styles")),
)
_UNUSED = (
    *("api-ms-*", "t[ck]*.dll", "DLLs/_t[ek]*", "licences/tk-*", "**/*.lib", "**/*.pyi"),
    *(f"Lib/{name}" for name in ("ensurepip", "idlelib", "lib2to3", "test", "tkinter", "turtle*")),
    *(f"{PACKAGES}/{name}" for name in ("bin", "*.pth", "**/tests", "PIL/_avif*", "**/qpdf.dll", "**/qdirect2d.dll")),
    # These serve torch's compilers.
    *(f"{PACKAGES}/{name}" for name in ("torch/bin", "torch/include", "torch/share", "networkx*", "setuptools*")),
    # The first C++ runtime to load serves the whole process, and must not be older than torch's. Python's stays.
    *(f"{PACKAGES}/shiboken6/{name}140*.dll" for name in ("concrt", "msvcp", "vc*")),
)
_LICENCE = re.compile("licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)


def assemble(folder: Path, requirements: Iterable[str]) -> None:
    """Fill an empty folder. Its Python ignores every other on the machine, and their environment variables."""
    with TemporaryDirectory(dir=folder.parent) as scratch:
        _add_python(folder, Path(scratch, "conda"))
        _add_wheels(folder, requirements, Path(scratch, "qt"))
    for pattern in _UNUSED:
        for path in list(folder.glob(pattern)):
            _remove(path)
    (folder / PYTHON_DLL).with_suffix("._pth").write_text("DLLs\nLib\nLib\\site-packages\n")


def add_licence(folder: Path, name: str, sources: Iterable[Path]) -> None:
    """Join one component's licences in one file. Some lie too deep in their wheels for a Windows path."""
    target = folder / "licences" / f"{name}.txt"
    target.parent.mkdir(exist_ok=True)
    texts = [f"==== {'/'.join(path.parts[-2:])} ====\n\n".encode() + path.read_bytes() for path in sources]
    if not texts:
        sys.exit(f"No licence was found for {name}.")
    target.write_bytes(b"\n\n".join(texts))


def _add_python(folder: Path, conda: Path) -> None:
    options = ["--yes", "--quiet", "--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(["micromamba", "create", *options, "--prefix", conda, f"python={PYTHON}"], check=True)
    shutil.copytree(conda / "Lib", folder / "Lib", ignore=shutil.ignore_patterns("__pycache__", "site-packages"))
    (folder / "DLLs").mkdir()
    for pattern in _FROM_CONDA:
        for path in conda.glob(pattern):
            shutil.copy(path, folder / "DLLs" if path.suffix == ".pyd" else folder)
    for record in conda.glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        # SQLite, which is in the public domain, has no licence file.
        texts = _texts(Path(package["extracted_package_dir"], "info", "licenses"))
        if texts and any(name.endswith(".dll") for name in package["files"]):
            add_licence(folder, f"{package['name']}-{package['version']}", texts)


def _add_wheels(folder: Path, requirements: Iterable[str], whole_qt: Path) -> None:
    packages = folder / PACKAGES
    platform = ["--python", sys.executable, "--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:"]
    options = ["--quiet", "--link-mode", "copy", "--constraints", VERSIONS, "--target", packages]
    subprocess.run(
        [Path(sys.executable).with_name("uv"), "pip", "install", *platform, *options, *requirements], check=True
    )
    (packages / "PySide6").rename(whole_qt)
    for pattern in _FROM_QT:
        for path in list(whole_qt.glob(pattern)):
            kept = packages / "PySide6" / path.relative_to(whole_qt)
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.rename(kept)
    for info in packages.glob("*.dist-info"):
        texts = [path for path in _texts(info) if _LICENCE.search(str(path.relative_to(info)))]
        # Qt names what it bundles, with the licences, in its bill of materials.
        add_licence(folder, info.stem, [*texts, *info.glob("sboms/*.spdx")])
        for path in list(info.iterdir()):
            if path.name not in ("METADATA", "entry_points.txt"):
                _remove(path)


def _texts(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".RTF", ".DOCX"))


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
