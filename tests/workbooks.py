"""Workbooks written as bare XML, so that a test can put anything in them."""

import io
import zipfile

from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS, XLSX

XMLNS = f'xmlns="{SHEET_MAIN_NS}" xmlns:x="{SHEET_MAIN_NS}" xmlns:r="{REL_NS}"'
TYPES = (
    f'<Types><Override PartName="/xl/workbook.xml" ContentType="{XLSX}"/>'
    f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
)
HIDING = (
    '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>'
    '<style:style style:name="visible"><style:table-properties table:display="true"/></style:style>'
)


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, text in parts.items():
            book.writestr(name, text)
    return file.getvalue()


def xlsx(*tabs, states=(), strings="", before="", styles=""):
    states, numbers = dict(enumerate(states)), range(len(tabs))
    sheet = '<sheet name="T{0}" sheetId="{0}" state="{1}" r:id="t{0}"/>'
    listed = "".join(sheet.format(n, states.get(n, "visible")) for n in numbers)
    sheets = f"<sheets>{listed}</sheets>"
    link = '<Relationship Id="t{0}" Type="worksheet" Target="t{0}.xml"/>'
    links = "".join(map(link.format, numbers))
    return zipped(
        {
            "[Content_Types].xml": TYPES,
            "xl/workbook.xml": f"<workbook {XMLNS}><workbookPr/>{sheets}</workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/strings.xml": f"<sst {XMLNS}>{strings}</sst>",
            "xl/styles.xml": f"<styleSheet {XMLNS}>{styles}</styleSheet>",
        }
        | {
            f"xl/t{n}.xml": f"<worksheet {XMLNS}>{before}<sheetData>{rows}</sheetData></worksheet>"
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
