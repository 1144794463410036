"""The print options of one run: the kit's own, under the flags."""

from kitgen.kit.model import Kit
from kitgen.model.lengths import millimetres
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, error
from kitgen.model.request import PrintFlags

_SMALLEST_AREA = 20


def print_options_for(kit: Kit, flags: PrintFlags) -> PrintOptions:
    """Raises KitError if nothing can be printed with them."""
    options = flags.applied_to(kit.print_options)
    if options.group_by == "one" and options.sides == "manual":
        message = "--group-by one makes a single file, and --sides manual needs fronts and backs in two"
        hint = "for a copy shop give --sides duplex; for your own printer, --group-by stock"
        raise KitError([*kit.problems, error("bad-option", message, hint=hint)])
    if min(options.area) >= _SMALLEST_AREA:
        return options
    location = None
    if kit.print and flags.paper is None and flags.margin is None:
        location = kit.print.location
    message = f"paper of {options.paper} with a margin of {millimetres(options.margin)} mm leaves no room to print"
    too_small = error("paper-too-small", message, location, "choose larger paper or a smaller margin")
    raise KitError([*kit.problems, too_small])
