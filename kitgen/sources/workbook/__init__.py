"""XLSX and ODS workbooks to rows of text, as their cells show it."""
