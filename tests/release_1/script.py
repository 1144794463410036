"""Uses every name, argument and attribute that release 1's manual gives for Python.

python script.py FOLDER_OF_KITS FONT_FILE

It writes into the current folder.
"""

import json
import shutil
import sys
from pathlib import Path

import kitgen

kits, font = Path(sys.argv[1]), sys.argv[2]


def show_files(built):
    print("  folder", Path(built.folder).resolve().relative_to(Path.cwd().resolve()).as_posix())
    for file in built.files:
        print("  file", file.path, file.pages, file.sheets, file.sides, file.stock, file.pieces)
    print("  errors", [problem.code for problem in built.problems if problem.severity == "error"])


def show_problems(problems):
    for problem in problems:
        if problem.severity == "error":
            assert isinstance(problem, kitgen.Problem)
            print("  problem", problem.severity, problem.code, Path(problem.file).name, problem.line, problem.column)
            print("  names the slip:", "old-brige" in problem.message, "and the fix:", "old-bridge" in problem.hint)


print("load_kit")
kit = kitgen.load_kit(kits / "starter")
print(" ", kit.name, "|", kit.title, "|", list(kit.problems))
for piece in kit.pieces[:3]:
    print("  piece", piece.id, "|", piece.name, "|", piece.count, "|", piece.data["suit"], piece.data["cost"])

print("load_kit with players")
seated = kitgen.load_kit(str(kits / "flood" / "kit.yaml"), players=2)
print(" ", [(piece.id, piece.data["skill"]) for piece in seated.pieces if piece.id.startswith("roles/")])

print("check and build a loaded kit, into the default folder")
print(" ", kitgen.check(kit))
steps = []
show_files(kitgen.build(kit, progress=lambda step, done, total: steps.append((step, done, total))))
print("  progress", bool(steps), all(isinstance(step, str) and 0 <= done <= total for step, done, total in steps))

print("print options")
options = {
    "paper": "letter",
    "margin": "8mm",
    "bleed": "3mm",
    "sides": "duplex-short",
    "back_offset": "1.5,-0.5",
    "group_by": "stock",
    "low_ink": True,
    "fillable": True,
}
print(" ", kitgen.check(kits / "starter", **options))
show_files(kitgen.build(kit=kits / "starter", output="options", **options))
print(" ", sorted(json.loads(Path("options/manifest.json").read_bytes())["print"].items()))

print("only, with players")
show_files(kitgen.build(kits / "flood", Path("only"), only=["roles", "crises/bridge-out"], players=2))

print("changed")
shutil.copytree(kits / "starter", "edited")
shutil.copytree(kits / "records" / "starter", "changed")
cards = Path("edited/cards.csv")
cards.write_bytes(cards.read_bytes().replace(b"The broth is older", b"The broth is wiser"))
show_files(kitgen.build("edited", "changed", changed=True))

print("a data file")
Path("data").mkdir()
Path("shared").mkdir()
shutil.copy(kits / "own-layouts" / "art" / "dune.png", "shared")
Path("data/karten.csv").write_bytes("Wort,Wieviel,image\nDüne,3,../shared/dune.png\nMöwe,1,\n".encode("cp850"))
reading = {
    "allow_folders": ["shared"],
    "fonts": [font],
    "size": "tarot",
    "encoding": "cp850",
    "columns": {"name": "Wort", "copies": "Wieviel"},
}
print(" ", [(piece.name, piece.count) for piece in kitgen.load_kit("data/karten.csv", **reading).pieces])
show_problems(kitgen.check("data/karten.csv", **reading))
show_files(kitgen.build("data/karten.csv", "karten", **reading))
place = json.loads(Path("karten/manifest.json").read_bytes())["pieces"][0]["placements"][0]
print("  size", place["width_mm"], place["height_mm"])

print("a kit with an error")
shutil.copytree(kits / "flood", "broken")
crises = Path("broken/crises.yaml")
crises.write_bytes(crises.read_bytes().replace(b"old-bridge", b"old-brige"))
show_problems(kitgen.check("broken"))
for function in (kitgen.load_kit, kitgen.build):
    try:
        function("broken")
    except kitgen.KitError as failure:
        show_problems(failure.problems)
print("  wrote something:", Path("output/broken").exists())
