"""The one way in, for Python callers, the commands and the preview alike.

Only the functions of `public.py` parse their options. The rest take values that are parsed already.
Each imports the stages only when it is called, so that `import kitgen` and `kitgen --help` stay quick.
"""

from typing import TYPE_CHECKING

from kitgen.api.commands import (
    build_kit,
    check_kit,
    export_kit,
    new_kit,
    record_printed,
    write_calibration,
    write_schemas,
)
from kitgen.api.editing import (
    draft_of,
    editable_files,
    is_bundled,
    open_item,
    piece_id_of,
    read_kit_with,
    readings_kept,
    refuse_read_only,
    retyped_by_save,
    retyped_since,
)
from kitgen.api.loading import find_kit, read_kit, read_kit_for_figures, read_valid_kit
from kitgen.api.odds_and_stats import (
    count_matching,
    hand_odds,
    kit_stats,
    roll_odds,
    stats_json,
    write_report,
    write_stats_report,
)
from kitgen.api.options import export_targets, parse_print_options, print_option_table
from kitgen.api.preview_steps import (
    PrintedSide,
    as_inked,
    built_in_words,
    bundled_font,
    data_suffixes,
    face_page,
    new_files_read,
    new_layout_cache,
    page_png,
    pdf_bytes,
    picture_endings,
    print_options_for,
    printed_sides,
    printout_for_rooms,
    printout_of,
)
from kitgen.api.print_choices import (
    PresetInfo,
    kit_presets,
    offers_large_print,
    possible_omissions,
)
from kitgen.api.public import build, check, load_kit
from kitgen.model.problems import KitError, Problem

if TYPE_CHECKING:
    from kitgen.dice.totals import Distribution as Distribution
    from kitgen.kit.editing.draft import Draft as Draft
    from kitgen.kit.editing.editor import ItemEditor as ItemEditor
    from kitgen.kit.editing.form import FormField as FormField
    from kitgen.kit.editing.saving import FileChange as FileChange
    from kitgen.kit.laid_kit import LaidKit as LaidKit
    from kitgen.kit.layout_cache import LayoutCache as LayoutCache
    from kitgen.kit.model import Kit as Kit
    from kitgen.kit.model import Omission as Omission
    from kitgen.output.build import Pdf as Pdf
    from kitgen.output.build import PreparedBuild as PreparedBuild
    from kitgen.output.printout import Printout as Printout
    from kitgen.stats.counting import CountedField as CountedField
    from kitgen.stats.decks import DeckStats as DeckStats

__all__ = [
    "KitError",
    "PresetInfo",
    "PrintedSide",
    "Problem",
    "as_inked",
    "build",
    "build_kit",
    "built_in_words",
    "bundled_font",
    "check",
    "check_kit",
    "count_matching",
    "data_suffixes",
    "draft_of",
    "editable_files",
    "export_kit",
    "export_targets",
    "face_page",
    "find_kit",
    "hand_odds",
    "is_bundled",
    "kit_presets",
    "kit_stats",
    "load_kit",
    "new_files_read",
    "new_kit",
    "new_layout_cache",
    "offers_large_print",
    "open_item",
    "page_png",
    "parse_print_options",
    "pdf_bytes",
    "picture_endings",
    "piece_id_of",
    "possible_omissions",
    "print_option_table",
    "print_options_for",
    "printed_sides",
    "printout_for_rooms",
    "printout_of",
    "read_kit",
    "read_kit_for_figures",
    "read_kit_with",
    "read_valid_kit",
    "readings_kept",
    "record_printed",
    "refuse_read_only",
    "retyped_by_save",
    "retyped_since",
    "roll_odds",
    "stats_json",
    "write_calibration",
    "write_report",
    "write_schemas",
    "write_stats_report",
]
