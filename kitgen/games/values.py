"""The kinds of figure that the games share."""

from kitgen.model import limits
from kitgen.schema.kinds import WholeNumber

COUNT = WholeNumber(0, limit=limits.RESOURCES)
POSITIVE = WholeNumber(1, limit=limits.RESOURCES)
DICE = WholeNumber(1, limit=limits.DICE)
SIDES = WholeNumber(2, limit=limits.DICE)
