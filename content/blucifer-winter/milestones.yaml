# These open both fuller ways to talk, and unlock 21 of the 25 locked resources. Outcomes unlock the rest.
# Any one condition under `when` is enough.

- id: on-the-air
  name: Back on the Air
  icon: radio-tower
  text: Through the static comes a retiree in Wheat Ridge, who has been so ready.
  when: {crisis: mast-down, round: 2}
  effect:
    open: radio

- id: shovel-army
  name: The Shovel Brigade
  icon: shovel
  text: One door opens, then the whole block. Nobody stops at their own sidewalk.
  when: {resolved: 6}
  effect:
    unlock: 2

- id: jeep-club
  name: Four-Wheel Cavalry
  icon: car-front
  text: Word gets out. Every spotless Jeep in the suburbs finally has its day.
  when: {messages: 1}
  effect:
    unlock: 10
    open: in-person

- id: colfax-open
  name: Colfax Is Plowed
  icon: route
  text: One clear lane from Golden to Aurora. It has never looked so respectable.
  when: {messages: 2}
  effect:
    unlock: 8

- id: bluebird
  name: Bluebird Morning
  icon: sunrise
  text: The sun comes up on a flawless sky and acts as if nothing happened.
  when: {round: 6}
  effect:
    unlock: 1
