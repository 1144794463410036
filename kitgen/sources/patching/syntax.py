"""What the patcher asks of each kind of file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from kitgen.model.records import Items
from kitgen.sources.patching.file_text import FileText, Splice
from kitgen.sources.patching.tree import Step, TreePath, Value


class Syntax(ABC):
    """Each method yields the splices that may do it, the most fitting first. None of them need be right."""

    def __init__(self, text: FileText, tree: Items) -> None:
        self.text = text
        self.tree = tree

    @abstractmethod
    def replace(self, path: TreePath, value: Value) -> Iterator[Splice]: ...

    @abstractmethod
    def rename(self, path: TreePath, key: str) -> Iterator[Splice]: ...

    @abstractmethod
    def insert(self, group: TreePath, after: Step | None, key: str | None, value: Value) -> Iterator[Splice]:
        """`after` is None to put it first, and `key` is None in a list."""

    @abstractmethod
    def repeat(self, path: TreePath, key: str | None) -> Iterator[Splice]:
        """Puts a copy of the entry after it, typed as it is."""

    @abstractmethod
    def remove(self, path: TreePath) -> Iterator[Splice]: ...
