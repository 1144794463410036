# A card for each player. `skill` is how many dice they roll, and `resource` the most resources that they move in a turn.
# A role with `spare: true` is dealt only when more players come: kitgen build --players 5
- name: Mayor
  table: town
  skill: 4
  resource: 5
  icon: landmark
  text: Everyone has your number, and tonight they are all using it.

- name: Fire Chief
  table: town
  skill: 6
  resource: 3
  icon: flame
  text: You have one engine, nine volunteers and a plan.

- name: Engineer
  table: town
  skill: 6
  resource: 3
  icon: wrench
  text: You know which pipe is oldest, and where the spare is kept.

- name: Doctor
  table: town
  skill: 5
  resource: 4
  icon: stethoscope
  text: Your shift ended at six. You have not taken off your coat.

- name: Bus Driver
  table: town
  skill: 4
  resource: 5
  spare: true
  icon: bus
  text: Forty seats, a full tank, and every back road by heart.
