format: 1
title: Caravan
symbols:
  "[gold]": {icon: coins, color: goldenrod}
decks:
  cards: {data: cards.csv}
  tiles: {data: tiles.csv, layout: hex-tile}
  rules: {document: rules.md, size: a5}
