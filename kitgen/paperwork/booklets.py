"""What the print plan and the reprint slip say about booklets."""

from collections.abc import Sequence

from kitgen.impose.documents import Document
from kitgen.impose.sheets import prints_back
from kitgen.model.print_options import PrintOptions
from kitgen.paperwork.maker import PaperworkMaker


def booklet_variables(
    documents: Sequence[Document], options: PrintOptions, maker: PaperworkMaker
) -> list[dict[str, object]]:
    """One for each booklet that is printed. Its leaves are the sheets that are folded."""
    on_new_paper = [document for document in documents if document.sheets]  # a file of backs has the same booklets
    batches = [origin.batch for document in on_new_paper for origin in document.origins if origin.leaf == 1]
    booklets = [batch for batch in batches if batch.piece.deck.binding == "booklet"]
    variables = []
    for piece, _, laid, _ in {batch.piece.id: batch for batch in booklets}.values():
        is_one_sided = not prints_back(laid.leaves[0].front.size, laid.page, options)
        variables.append(
            {
                "name": maker.incidental_name(piece.name),
                "copies": sum(batch.piece is piece for batch in booklets),
                "sheets": len(laid.leaves) * (2 if is_one_sided else 1),
                "is_stapled": len(laid.leaves) > 1,
                "is_cut_out": not laid.page,
                "is_one_sided": is_one_sided,
            }
        )
    return variables
