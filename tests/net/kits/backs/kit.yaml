# One card has a back and one has none, so an export gives the second the plain back.
format: 1
title: Half Backed
decks:
  cards: {data: cards.csv, layout: card}
