order:
  # The order sheet, for a print shop.
  title: Print Order
  summary:
    one: "1 piece. Print each file once: every copy is already in it."
    other: "{n} pieces. Print each file once: every copy is already in it."
  file: File
  pages: Pages
  trim: Trim size
  sides: Sides
  stock: Stock
  pieces: Pieces
  page_range: "{first}–{last}"
  millimeters: "{width} × {height} mm"
  inches: "{width} × {height} in"
  one_sided: One
  two_sided: Two
  stocks: {card: Card, paper: Paper, label: Label}
  notes:
    scale: {name: Scale, text: "Print at 100%. Each page holds one face, at full size."}
    bleed: {name: Bleed, text: "{bleed} mm on every side, with crop marks. The TrimBox and BleedBox are set."}
    backs: {name: Two sides, text: "Each front is followed by its own back. Print them head to head, turning left to right."}
    fonts: {name: Fonts, text: All are embedded.}
  color: Color
  rgb: "RGB (sRGB). Please convert it for your press, with black text in black ink alone."
  cmyk: "CMYK, converted by formula with no profile. Black text is in black ink alone. Please send a proof."
  profile: "CMYK, converted through {profile}. Black text is in black ink alone."
  blanks: {name: Name, contact: Phone or email, sets: Sets, date: Needed by}
