"""The most that kitgen takes of each thing. All are far above real use, and keep a stranger's kit from doing harm."""

DATA_FILE_BYTES = 20_000_000
ASSET_FILE_BYTES = 100_000_000
NESTING = 64
VALUES_IN_A_FILE = 1_000_000
"""Counted with every YAML alias expanded; in a table, the cells."""
RECORDS_IN_A_FILE = 120_000
"""Rows of a table; groups of keys in YAML and JSON."""
COLUMNS = 1_000
"""Of a free deck."""
UNPACKED_WORKBOOK_BYTES = 200_000_000
WORKBOOK_CHARACTERS = 100_000_000
"""In all the cells that are read."""
WORKSHEETS = 200
"""Made into decks at once. Also the most groups of a YAML or JSON file that are."""
PIECES = 50_000
"""Copies in one build."""
IMAGE_PIXELS = 120_000_000
DRAWN_PIXELS = 64_000_000
"""Of an exported picture, and of a drawing that is turned into a bitmap."""
SVG_ELEMENTS = 20_000
SVG_CHARACTERS = 5_000_000
"""Not counting embedded pictures."""
SVGS_IN_AN_SVG = 20
RESVG_SECONDS = 60
RESVG_TRIAL_SECONDS = 5
"""For the small picture that is drawn when a kit is checked."""
RESVG_BYTES = 2_000_000_000
PATH_SEGMENTS = 150_000
"""Lines and curves in one path, or in one SVG."""
GRADIENT_COLORS = 32
"""In a layout's background."""
LENGTH_MM = 10_000
TEMPLATE_CHARACTERS = 20_000
"""The source of one template value."""
TEMPLATE_STEPS = 100_000
"""Loop turns for one side of one piece."""
RULE_STEPS = 3_000_000
"""Of one check or computed field, on all of its items. Here each entry of a list that is gone through is a step."""
VALUE_CHARACTERS = 100_000
"""The result of any expression, and any one printed text."""
SYMBOLS = 1_000
CODE_CHARACTERS = 100
"""Of the code for one symbol."""
BOXES = 20_000
"""Boxes on one side of one piece; and again, its pips and the cells of tables that come from data."""
SIDE_CHARACTERS = 500_000
"""All the text on one side of one piece."""
LAYOUT_ENTRIES = 10_000
"""Boxes and templates as written in one layout and its parts."""
LEAVES = 200
"""Cards or pages that one piece may continue on."""
DOCUMENT_CHARACTERS = 300_000
LIST_DEPTH = 8
"""Lists and quotes inside one another, in a document."""
SHOWN_PIECES = 5_000
"""Pictures of pieces on one piece, counting those within them."""
SHOWN_DEPTH = 5
"""Pieces shown inside one another."""
ROOMS = 50
PLAYERS = 500
DICE = 100
"""In one roll. Also the most for a trait, a target number and a die's sides."""
DIE_FACES = 1_000
"""Of a die in the notation, or under `dice:`."""
FACE_VALUE = 1_000_000
"""The number on a face, and the number that a roll adds."""
EXPLOSIONS = 50
ROLL_CHARACTERS = 200
ROLL_OPERATIONS = 10_000_000
"""The arithmetic for one roll's chances, which takes about a second."""
CHANCE_DIGITS = 1_000
DRAWN_CARDS = 500
DRAWN_FROM = 1_000_000
RESOURCES = 1_000
"""In one game, and also the most for any other count in the rules."""
MAP_LOCATIONS = 40
MAP_FEATURES = 200
MAP_POINTS = 3_000
"""Of all the features on one map."""
MAP_SPANS = 150
"""All the lines and outlines on one map, end to end, in times across it."""
GAMES = 10_000_000
"""In one simulation."""
