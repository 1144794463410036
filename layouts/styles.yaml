# Styles that every layout can use. A kit's own layouts/styles.yaml changes them for all its pieces at once.
base: {color: ink, font: body, font_size: 9pt}
page-title: {font: display, bold: true, font_size: 32pt, min_font_size: 18pt, line_height: 1.05}
title: {font: display, bold: true, font_size: 18pt, min_font_size: 11pt, line_height: 1.05}
subhead: {font: display, bold: true, font_size: 11pt, min_font_size: 9pt, line_height: 1.1}
name: {font: display, font_size: 10.5pt, min_font_size: 8pt, line_height: 1.1}
label: {font: display, font_size: 8.5pt, min_font_size: 6.5pt, uppercase: true, letter_spacing: 0.06em, line_height: 1.1}
figure: {font: display, bold: true, font_size: 25pt, min_font_size: 12pt, line_height: 1, text_align: center, max_lines: 1}
body: {font: body, font_size: 9pt, min_font_size: 8pt}
story: {font: body, italic: true, font_size: 9pt, min_font_size: 8pt}
aside: {font: body, italic: true, font_size: 9pt, min_font_size: 7pt, color: slate}
fine: {font: display, font_size: 6pt, color: slate, line_height: 1.1}
panel: {background: panel, radius: 1.6mm, padding: 2mm 2.5mm}
ruled: {border_bottom: 0.25mm rule}
