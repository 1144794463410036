caption: {font_size: 7pt, color: slate, uppercase: true, letter_spacing: 0.05em}
