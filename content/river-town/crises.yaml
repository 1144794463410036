# What the table must resolve. Each lies at a location in maps.yaml.
# `minimum` is how many resources it needs before anyone may try; `stage_tn` and `resolve_tn` are the target numbers.
# One without `starting: true` waits until an event, or another card, adds it.
- name: Lights Out
  type: power
  location: substation
  starting: true
  text: Half the town has gone dark, one street at a time.
  minimum: 4
  stage_tn: easy
  resolve_tn: 4
  outcome:
    text: The streetlights flicker back on.
    unlock: 3
  consequence: The town waits in the dark.

- name: Bridge Blocked
  type: transport
  location: bridge
  starting: true
  text: A truck lies across both lanes of the only way over the river.
  minimum: 4
  stage_tn: easy
  resolve_tn: 4
  outcome: One lane reopens.
  consequence:
    text: Everything takes the long way round.
    complication: 1

- name: Full Shelter
  type: shelter
  location: school
  starting: true
  text: The gym has sixty cots, and a hundred people are at the door.
  minimum: 4
  stage_tn: moderate
  resolve_tn: 3
  outcome: Everyone has a blanket and a place to lie down.
  consequence: Families spend the night in their cars.

- name: Dark Clinic
  type: medical
  location: clinic
  text: The generator has stopped, and the batteries will last an hour.
  minimum: 3
  stage_tn: easy
  resolve_tn: 3
  outcome: The generator coughs, and runs.
  consequence:
    text: Patients have to be moved.
    stress: 2
