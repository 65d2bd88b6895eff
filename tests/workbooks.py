"""Workbooks written as bare XML, so that a test can put anything in them."""

import io
import zipfile

HIDING = (
    '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>'
    '<style:style style:name="visible"><style:table-properties table:display="true"/></style:style>'
)


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, text in parts.items():
            book.writestr(name, text)
    return file.getvalue()


def links(**targets):
    link = '<Relationship Id="{0}" Type="relationships/{0}" Target="{1}"/>'
    return f"<Relationships>{''.join(link.format(*t) for t in targets.items())}</Relationships>"


def xlsx(*tabs, states=(), strings="", before=""):
    states = dict(enumerate(states))
    sheets = "".join(
        f'<sheet name="T{n}" state="{states.get(n, "visible")}" r:id="t{n}"/>'
        for n in range(len(tabs))
    )
    targets = {f"t{n}": f"t{n}.xml" for n in range(len(tabs))}
    return zipped(
        {
            "_rels/.rels": links(officeDocument="xl/workbook.xml"),
            "xl/workbook.xml": f"<workbook><sheets>{sheets}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": links(sharedStrings="/xl/strings.xml", **targets),
            "xl/strings.xml": f"<sst>{strings}</sst>",
        }
        | {
            f"xl/t{n}.xml": f"<worksheet>{before}<sheetData>{rows}</sheetData></worksheet>"
            for n, rows in enumerate(tabs)
        }
    )


def xlsx_row(*cells):
    """Each cell is a text, or XML already."""
    text = '<c t="inlineStr"><is><t>{}</t></is></c>'
    return f"<row>{''.join(c if c.startswith('<') else text.format(c) for c in cells)}</row>"


def ods(*tabs, states=()):
    states = dict(enumerate(states))
    table = '<table:table table:name="T{}" table:style-name="{}">{}</table:table>'
    body = "".join(table.format(n, states.get(n, "visible"), rows) for n, rows in enumerate(tabs))
    return zipped({"content.xml": f"<office:document>{HIDING}{body}</office:document>"})


def ods_cell(shown=None, attributes='office:value-type="string"', times=1):
    text = "" if shown is None else f"<text:p>{shown}</text:p>"
    repeated = f'table:number-columns-repeated="{times}"'
    return f"<table:table-cell {attributes} {repeated}>{text}</table:table-cell>"


def ods_row(*cells, times=1):
    xml = "".join(cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{xml}</table:table-row>'
