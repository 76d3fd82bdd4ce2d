"""The system libraries that Qt needs on Linux, checked first: Qt would abort with a message that helps nobody."""

import ctypes
import os
import sys

ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def startup_problem() -> str:
    """Why no window can open here, and what to do about it; nothing if one can."""
    if not sys.platform.startswith("linux"):
        return ""
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = ALWAYS | FOR_X11 if platform == "xcb" else ALWAYS
    if missing := [library for library in needed if not _loads(library)]:
        return (
            f"The window needs system libraries that are missing: {', '.join(missing)}.\n"
            f"On Debian and Ubuntu: sudo apt-get install {' '.join(needed[library] for library in missing)}"
        )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return "There is no display to open a window on. naqhara-cli does the same work without one."
    return ""


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
