- id: spring
  name: Spring Ledger
  keeper: The purser
  days: 60
  ports: {Amber Quay: 3, Gull Rock: 1, Old Mole: 4}
- id: blank
  name: Blank Ledger
  keeper: ""
  days: 4
  ports: {Amber Quay: 0}
