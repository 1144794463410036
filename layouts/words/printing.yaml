printing:
  stocks: {card: Card stock, paper: Plain paper, label: Label paper}
  sides:
    duplex: Two sides, long edge
    duplex-short: Two sides, short edge
    fold: One side, to fold
    fronts: One side
  size: "{width} × {height} mm"
  sheets: {one: "{n} sheet", other: "{n} sheets"}
  columns: {file: File, holds: Holds, stock: Stock, sides: Sides, pieces: Pieces, sheets: Sheets, total: Total}

  # The line in the margin of each sheet, and the labels where tiles overlap.
  caption:
    sheet: sheet {n} of {count}
    tile: tile {tile}
    front: front
    back: back
    duplex: flip on long edge
    duplex-short: flip on short edge
    fold: fold on the dashed lines
    fronts: one side only
    join: Lay tile **{tile}** over this strip

  plan:
    tab: Print plan
    summary: "Read this first. The kit takes **{sheets}**, size **{paper}**."
    players: {one: "It is set for **{n} player**.", other: "It is set for **{n} players**."}
    gather: Gather
    gather_note: Have a few spare sheets and sleeves
    times: "{n}×"
    stock: "{stock}, {paper}"
    sleeves: Sleeves, {size} (optional)
    envelopes: {one: Envelope or box, other: Large envelopes}
    cutter: Paper cutter
    glue: Glue stick or tape
    settings: Set the printer
    scale: {name: Actual size, text: "Choose **100%**, never “Fit to page”. Leave the orientation on automatic."}
    duplex: {name: Flip on long edge, text: "For the two-sided files only. Switch it off for the others."}
    duplex-short: {name: Flip on short edge, text: "For the two-sided files only. Switch it off for the others."}
    fold: {name: One side, text: Each back is printed beside its front. Fold and glue them after cutting.}
    fronts: {name: One side, text: Switch two-sided printing off for every file.}
    color: {name: Color, text: "Use the heavy-paper setting for card stock, and let each sheet dry."}
    low_ink: {name: Low ink, text: These files also read clearly in black and white.}
    try: {name: Try one sheet, text: Check it before you print the rest.}
    try_backs: "If the backs are out of line, run **kitgen calibrate**."
    offset: "The backs are moved by {x} mm right and {y} mm down, for one printer."
    files: Print
    files_note: Tick off each file
    assemble: Assemble
    hand_over: {name: Hand it over, text: "Give the sheets and the cutting guide, the last page of this plan, to whoever cuts."}
    no_cutting: {name: Nothing to cut, text: Every piece is a whole page.}
    record: {name: Record it, text: "Run **kitgen printed**. After later edits, **kitgen build --changed** prints only what is new."}

  guide:
    tab: Cutting guide
    summary: "You need a paper cutter and a clear table. Cut with the fronts facing up."
    steps: In this order
    steps_note: One file at a time
    strips: {name: Cut strips, text: "Line up on the marks in the margin, and cut along the **thick** lines below."}
    across: {name: Cut across, text: "Cut each strip along the **thin** lines, at the small crosses on the corners."}
    fold: {name: Fold, text: "Fold each **dashed** line with the print outside, and glue the halves."}
    sleeve: {name: Sleeve, text: "One card to a sleeve, if you use them:"}
    pack: {name: Pack, text: "Fill each envelope from the list on its label. Cards show its letter beside :mail:."}
    stack: {name: Stack, text: "Keep each deck together, and count it against the print plan."}
    grids: The sheets
    grids_note: "Never cut a dashed line. Sheets with no marks stay whole"
    bleed_note: "Never cut a dashed line. The slivers between pieces are waste"
    each: "{count} to a sheet"
    more: {one: "{n} more kind of sheet is cut in the same way.", other: "{n} more kinds of sheet are cut in the same way."}
    tiles: Joining tiles
    tiles_note: Each tile’s label is in its margin
    trim: Cut each tile on the marks in its margin, and keep the tiles in order.
    lay: "Start with **A1**. Lay the next tile’s cut edge on the dashed line that bears its label."
    match: Match the short ticks, then glue or tape. Finish each row before the next.

  slip:
    tab: Reprint
    summary: Take out the old pieces before you put in the new ones.
    files: Print
    files_note: "{paper}, at actual size"
    envelope: "{name} ({code})"
    columns: {piece: Piece, id: Id, reason: Why, take_out: Take out, put_in: Put in}
    reasons:
      new: new
      changed: changed
      added: more copies
      surplus: fewer copies
      removed: removed
      replaced: replaces any old one
    record: "When this is done, run **kitgen printed**."

  calibration:
    tab: Printer test
    title: Calibration
    duplex: "Print on both sides of one sheet at **actual size**, and flip on the **long edge**."
    duplex-short: "Print on both sides of one sheet at **actual size**, and flip on the **short edge**."
    ruler: 100 mm
    measure: {name: Measure the ruler, text: "If it is not 100 mm, switch off “Fit to page” and print again."}
    turn: {name: Turn the sheet over, text: "Hold it up to a window or a lamp, so that this cross shows through."}
    back_title: Read the offset
    back_summary: Hold this side toward you, against the light, with these words upright.
    x: X
    y: Y
    read_x: {name: Read X, text: Find the step that lies exactly on the upright line behind it.}
    read_y: {name: Read Y, text: Find the step that lies exactly on the level line behind it.}
    use: {name: Build with both, text: "Keep their signs, and put a comma between them."}
    add: "This page is moved by {x},{y} already. Add what you read to that."
    command: kitgen build --back-offset
