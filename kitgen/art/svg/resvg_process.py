"""The program that runs resvg, apart from kitgen so that its time and memory can be bounded. It imports none of kitgen.

Its arguments are a folder, the seconds and the bytes that it may take. It draws the folder's `drawing.svg` with the
folder's fonts, as `drawing.png`, and prints resvg's warnings.
"""

import sys
from contextlib import suppress
from pathlib import Path


def _draw(folder: Path, seconds: int, memory: int) -> None:
    import resvg_py

    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: seconds, resource.RLIMIT_AS: memory}
        for kind, most in limits.items():
            with suppress(ValueError, OSError):  # a lower limit is in force, or the system has none of this kind
                resource.setrlimit(kind, (most, most))
    png = resvg_py.svg_to_bytes(
        svg_path=str(folder / "drawing.svg"),
        resources_dir=str(folder),
        skip_system_fonts=True,
        font_files=sorted(map(str, folder.glob("*.ttf"))),
        languages=["en"],
        dpi=96,
        log_information=True,
    )
    (folder / "drawing.png").write_bytes(png)


if __name__ == "__main__":
    _draw(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
