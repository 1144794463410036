format: 1
title: Caravan
decks:
  cards: {data: cards.csv}
  coins: {data: pieces.csv, layout: round-token}
  tiles: {data: pieces.csv, layout: hex-tile}
  figures: {data: pieces.csv, layout: standee}
  box: {holds: cards}
