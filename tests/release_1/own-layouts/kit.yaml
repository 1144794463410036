# Every layout and part of this kit is its own.
format: 1
title: Salt Road
print: {paper: a4}
theme:
  colors: {sand: "#E9D8A6", sea: "#0A7187", rust: "#AE2012"}
  mottoes: [Trade fairly, Count twice, Travel light]
decks:
  goods: {data: goods.csv, layout: good, name: Goods}
  relics: {data: relics.csv, layout: relic, size: tarot}
  tales: {data: tales.yaml, layout: tale}
  coins: {data: coins.csv, layout: coin, face_down: true}
  ledgers: {data: ledgers.yaml, layout: ledger, stock: paper}
  charts: {data: charts.yaml, layout: chart}
