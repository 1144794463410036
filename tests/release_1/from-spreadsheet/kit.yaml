# yaml-language-server: $schema=schemas/kit.schema.json
format: 1
title: cards

print:
  paper: a4  # or letter

decks:
  cards:
    name: cards
    data: cards.csv
    layout: card  # layouts/card.yaml
