"""Builds the Windows installer on Linux. `make windows` runs it, with the tools that it needs."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath

import runtime

SOURCES = Path(__file__).resolve().parent
ROOT = SOURCES.parent.parent
WORK = ROOT / "build" / "windows"
FILES = "naqhara-files"
"""The folder, beside the two programs, that holds everything else."""
LARGEST = 250_000_000
OCR_LANGUAGES = ("ara", "eng", "fra", "spa", "deu", "tur")
ICON_SIZES = (16, 24, 32, 48, 64, 256)
SHARE = Path("/usr/share")


def main() -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    version = settings["project"]["version"]
    stage = WORK / "stage"
    shutil.rmtree(stage, ignore_errors=True)
    shutil.copytree(_runtime(settings["project"]["dependencies"]), stage / FILES, copy_function=os.link)
    _add_naqhara(stage / FILES, version, settings["tool"]["setuptools"]["package-dir"])
    _add_licences(stage / FILES)
    _add_launchers(stage, version)
    _write_removal(stage)
    installer = _pack(stage, version)
    print(f"{installer.relative_to(ROOT)}: {installer.stat().st_size / 1e6:.0f} MB")


def _runtime(requirements: list[str]) -> Path:
    """The runtime of the last build, unless what it is made from has changed."""
    folder, stamp = WORK / "runtime", WORK / "runtime.made-from"
    recipe = "\n".join([*requirements, runtime.VERSIONS.read_text(), Path(runtime.__file__).read_text()])
    if not (stamp.exists() and stamp.read_text() == recipe):
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        runtime.assemble(folder, requirements)
        stamp.write_text(recipe)
    return folder


def _add_naqhara(folder: Path, version: str, packages: dict[str, str]) -> None:
    ours = folder / runtime.PACKAGES / "naqhara"
    for name, source in packages.items():
        shutil.copytree(
            ROOT / source, ours / name.partition(".")[2], ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    imported = {
        name for path in ours.rglob("*.py") for name in re.findall(r"PySide6\.Qt(\w+)", path.read_text("utf-8"))
    }
    if left_out := imported - set(runtime.QT_MODULES):
        sys.exit(f"Add {', '.join(sorted(left_out))} to QT_MODULES in runtime.py.")
    for name, patterns in {
        "tessdata": [f"tesseract-ocr/*/tessdata/{language}.traineddata" for language in OCR_LANGUAGES],
        "fonts": [f"fonts/truetype/noto/NotoNaskhArabic-{weight}.ttf" for weight in ("Regular", "Bold")],
    }.items():
        (ours / "assets" / name).mkdir(exist_ok=True)
        for pattern in patterns:
            shutil.copy(max(SHARE.glob(pattern)), ours / "assets" / name)
    info = ours.with_name(f"naqhara-{version}.dist-info")
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: naqhara\nVersion: {version}\n")


def _add_licences(folder: Path) -> None:
    common, documents = SHARE / "common-licenses", SHARE / "doc"
    for name, sources in {
        "naqhara": [ROOT / "LICENSE"],
        "naqhara-models-and-data": [ROOT / "docs" / "model-card.md", ROOT / "data" / "lexicon-credits.md"],
        "qt-and-pyside6": [SOURCES / "qt-notice.txt", common / "LGPL-3", common / "GPL-3"],
        "tesseract-data": [documents / "tesseract-ocr-ara" / "copyright", common / "Apache-2.0"],
        "noto-naskh-arabic": [documents / "fonts-noto-core" / "copyright"],
        "mingw-w64": [documents / "mingw-w64-common" / "copyright"],
        "nsis": [documents / "nsis-common" / "copyright"],
    }.items():
        runtime.add_licence(folder, name, sources)


def _add_launchers(stage: Path, version: str) -> None:
    pictures = [WORK / f"icon-{size}.png" for size in ICON_SIZES]
    for size, picture in zip(ICON_SIZES, pictures, strict=True):
        _run("rsvg-convert", f"--width={size}", f"--height={size}", "-o", picture, ROOT / "assets/icons/naqhara.svg")
    _run("icotool", "--create", "-o", "naqhara.ico", *pictures[:-1], f"--raw={pictures[-1]}")
    numbers = ",".join(_four_numbers(version))
    defines = [f"-DVERSION={version}", f"-DNUMBERS={numbers}", f"-I{SOURCES}"]
    _run("x86_64-w64-mingw32-windres", *defines, SOURCES / "launcher.rc", "resources.o")
    defines = [f'-DFILES=L"{FILES}"', f'-DPYTHON_DLL=L"{runtime.PYTHON_DLL}"']
    for name, kind in (("Naqhara.exe", ["-mwindows", "-DWINDOW"]), ("naqhara-cli.exe", [])):
        options = ["-municode", "-Os", "-s", "-Wall", "-Werror", "-Wl,--stack,4194304", *defines, *kind]
        _run("x86_64-w64-mingw32-gcc", *options, SOURCES / "launcher.c", "resources.o", "-o", stage / name)


def _write_removal(stage: Path) -> None:
    """Write the uninstaller's commands: they delete each of our files, its bytecode, and each folder that is empty."""
    commands = []
    for folder, _, names in os.walk(stage, topdown=False):
        place = PureWindowsPath("$INSTDIR", Path(folder).relative_to(stage))
        commands += [f'Delete "{place / name}"' for name in names]
        if any(name.endswith(".py") for name in names):
            commands += [f'Delete "{place / "__pycache__/*.pyc*"}"', f'RMDir "{place / "__pycache__"}"']
        commands.append(f'RMDir "{place}"')
    (WORK / "removal.nsh").write_text("\n".join(commands), encoding="utf-8")


def _pack(stage: Path, version: str) -> Path:
    defines = {
        "VERSION": version,
        "NUMBERS": ".".join(_four_numbers(version)),
        "FILES": FILES,
        "PYTHON_DLL": runtime.PYTHON_DLL,
        "LONGEST_PATH": max(len(str(path.relative_to(stage))) for path in stage.rglob("*")),
        "COMPRESS": os.environ.get("COMPRESS", "auto"),
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    _run("makensis", "-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8", *options, SOURCES / "installer.nsi")
    packed = WORK / "Naqhara-setup.exe"
    if defines["COMPRESS"] == "off":
        return packed
    if packed.stat().st_size > LARGEST:
        sys.exit(f"{packed} is over the limit of {LARGEST / 1e6:.0f} MB.")
    (ROOT / "dist").mkdir(exist_ok=True)
    for earlier in (ROOT / "dist").glob("Naqhara-*-setup.exe"):
        earlier.unlink()
    return Path(shutil.move(packed, ROOT / "dist" / f"Naqhara-{version}-setup.exe"))


def _four_numbers(version: str) -> list[str]:
    return [*re.findall(r"\d+", version), "0", "0", "0"][:4]


def _run(*command: str | Path) -> None:
    subprocess.run(command, cwd=WORK, check=True)


if __name__ == "__main__":
    main()
