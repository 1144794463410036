"""Makes data files as their programs would, and reads them back."""

import io
import zipfile
from xml.sax.saxutils import escape

from kitgen.model.problems import KitError
from kitgen.sources.data import read_data
from kitgen.sources.read_options import ReadOptions


def read(path, content, **options):
    """The items and the problems, whether or not the file could be read."""
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    try:
        [(_, items)], problems = read_data(path, ReadOptions(**options))
        return items, problems
    except KitError as failure:
        return None, list(failure.problems)


def found(problems):
    return [(problem.severity, problem.code, problem.line) for problem in problems]


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def saved(workbook):
    stream = io.BytesIO()
    workbook.save(stream)
    return stream.getvalue()


def xlsx(rows_xml, strings_xml="", prolog=""):
    def relations(*pairs):
        entries = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{target}"/>' for kind, target in pairs)
        return f"<Relationships>{''.join(entries)}</Relationships>"

    return zipped(
        {
            "_rels/.rels": relations(("officeDocument", "xl/workbook.xml")),
            "xl/workbook.xml": '<workbook><sheets><sheet name="Deck" r:id="worksheet"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relations(("worksheet", "/xl/one.xml"), ("sharedStrings", "strings.xml")),
            "xl/one.xml": f"{prolog}<worksheet><sheetData>{rows_xml}</sheetData></worksheet>",
            "xl/strings.xml": f"<sst>{strings_xml}</sst>",
        }
    )


def xlsx_text(text):
    return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def ods(**sheets):
    tables = "".join(f'<table:table table:name="{name}">{rows}</table:table>' for name, rows in sheets.items())
    return zipped({"content.xml": f"<office:document-content>{tables}</office:document-content>"})


def ods_cell(text, attributes=""):
    paragraphs = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n") if text)
    return f"<table:table-cell {attributes}>{paragraphs}</table:table-cell>"


def ods_row(*cells, repeated=1):
    body = "".join(cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeated}">{body}</table:table-row>'
