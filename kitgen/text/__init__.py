"""From a card's text to its glyphs. The way in is `typesetter.Typesetter`.

    shaped = typesetter.shape("Draw **two** cards", style)          # steps 1 to 4, the same at every size
    block = shaped.wrap(width)                                      # step 5
    ops = block.draw(x, y, width)                                   # step 6

1. `markup` reads the text into paragraphs of fragments: plain, bold, italic, or an icon, each with its `marks`.
2. `direction` divides the fragments where the writing turns from left-to-right to right-to-left.
3. `fonts` gives each fragment its typeface and fallbacks, and `typeface_choice` picks one for each letter and emoji.
4. `words` turns each word into `chunks`: `line_breaks` says where it may break, and `shaping` gives the glyphs.
5. `wrapping` fills lines with the chunks, with `hyphenation` where it must. The lines make a `block`, which a layout
   measures, splits or cuts short.
6. `glyph_runs` places each line's glyphs and icons on the face, after any `justifying` and over any `backing`.
   `color_glyphs` makes pictures of the colored ones.

Lengths are in ems up to step 5, and in millimeters from the block on.
"""
