# Changes the built-in styles, and adds one, for every piece of the kit.
logo: {font: display, bold: true, color: white, line_height: 0.95, text_align: center}
