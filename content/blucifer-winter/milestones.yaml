# Together these unlock all 25 locked resources and open both fuller ways to talk.
# Any one condition under `when` is enough.

- id: on-the-air
  name: Back on the Air
  icon: radio-tower
  text: Through the static comes a retiree in Wheat Ridge, who has been so ready.
  when: {messages: 1, crisis: mast-down}
  effect:
    unlock: 5
    open: radio

- id: shovel-army
  name: The Shovel Brigade
  icon: shovel
  text: One door opens, then the whole block. Nobody stops at their own sidewalk.
  when: {resolved: 6}
  effect:
    unlock: 5

- id: jeep-club
  name: Four-Wheel Cavalry
  icon: car-front
  text: Word gets out. Every spotless Jeep in the suburbs finally has its day.
  when: {messages: 2}
  effect:
    unlock: 5

- id: colfax-open
  name: Colfax Is Plowed
  icon: route
  text: One clear lane from Golden to Aurora. It has never looked so respectable.
  when: {messages: 3, resolved: 12}
  effect:
    unlock: 5
    open: in-person

- id: bluebird
  name: Bluebird Morning
  icon: sunrise
  text: The sun comes up on a flawless sky and acts as if nothing happened.
  when: {round: 6}
  effect:
    unlock: 5
