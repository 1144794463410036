"""The kinds of value that the games share."""

from kitgen.model import limits
from kitgen.schema.kinds import PrintedText, WholeNumber

COUNT = WholeNumber(0, limit=limits.RESOURCES)
POSITIVE = WholeNumber(1, limit=limits.RESOURCES)
DICE = WholeNumber(1, limit=limits.DICE)
SIDES = WholeNumber(2, limit=limits.DICE)
PRINTED_ID = PrintedText(trimmed=True)
"""An id that is printed in place of a name that is left out, and so keeps its span."""
