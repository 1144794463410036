"""The print options that reach a face."""

from dataclasses import dataclass

from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import Size


@dataclass(frozen=True)
class Setup:
    area: Size
    """The printable area, which a layout of size `page` fills."""
    bleed: float = 0
    fillable: bool = False

    @classmethod
    def of(cls, options: PrintOptions) -> "Setup":
        return cls(options.area, options.bleed, options.fillable)
