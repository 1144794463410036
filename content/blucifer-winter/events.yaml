# The lead GM reads these aloud at the end of a round.
# One chain is two deep: Hard Freeze needs Clear Skies, which needs Upslope.

- id: upslope
  name: Upslope
  icon: cloud-snow
  map: foothills
  text: The wind swings east and leans the whole storm against the mountains. On the radar, it has stopped moving.
  effect:
    complication: 1

- id: clear-skies
  name: A Hole in the Clouds
  icon: moon-star
  map: central
  prerequisite: upslope
  text: For ten minutes there are stars. This being Denver, somebody decides it is a fine night for a bike ride.
  effect:
    add_crisis: creek-ice

- id: hard-freeze
  name: Nineteen Below
  icon: thermometer-snowflake
  map: central
  prerequisite: clear-skies
  text: The last warmth leaves through the gap. Under the gold dome, something goes tick, tick, tick, bang.
  effect:
    add_crisis: capitol-pipes

- id: heavy-limbs
  name: The Branches Come Down
  icon: tree-deciduous
  map: foothills
  text: All over the west side, cottonwoods crack like rifle shots. Each one takes a power line with it, for company.
  effect:
    add_crisis: cold-seniors

- id: space-heaters
  name: One More Heater
  icon: plug-zap
  map: central
  prerequisite: heavy-limbs
  text: An extension cord meets another extension cord. They introduce a third. The house was wired in 1911.
  effect:
    add_crisis: heater-fire

- id: french-toast
  name: French Toast Instinct
  icon: shopping-cart
  map: foothills
  text: An anchor says the words ‘no need to stock up.’ As one, half a million people reach for their car keys.
  effect:
    add_crisis: bare-shelves

- id: chain-law
  name: The Passes Close
  icon: construction
  map: foothills
  text: The gates swing shut from Vail to Morrison. Behind one sits a truck that a hospital was expecting at six.
  effect:
    add_crisis: oxygen-low

- id: ground-blizzard
  name: Ground Blizzard
  icon: wind
  map: plains
  text: All the snow that fell on Kansas gets up and comes to see the mountains. The rails vanish first.
  effect:
    add_crisis: a-line

- id: snow-ramp
  name: The Drifts Top Out
  icon: fence
  map: plains
  prerequisite: ground-blizzard
  text: The refuge fence is eight feet high. The drift beside it is now nine. A bison is doing the arithmetic.
  effect:
    add_crisis: bison-loose

- id: thundersnow
  name: Thunder and Snow
  icon: cloud-lightning
  map: plains
  text: The sky flashes violet and the boom arrives wrapped in wool. Everyone says ‘ooh.’ Then someone smells hay.
  effect:
    add_crisis: barn-fire

- id: red-eyes
  name: Blucifer Is Watching
  icon: eye
  map: plains
  text: A driver radios that she can see the blue horse’s red eyes. She is eleven miles from the statue. They blink.
  effect:
    stress: 2

- id: shorts-guy
  name: The Guy in Shorts
  icon: footprints
  map: central
  text: Six callers report a man walking down Colfax in shorts. Three crews respond. He is fine. He is always fine.
  effect:
    stress: 1

- id: shortcut
  name: A Faster Route
  icon: navigation
  map: foothills
  text: Every phone on the interstate chimes at once. It has found a way to save four minutes. The way has hairpins.
  effect:
    add_crisis: lariat-loop

- id: hotels-full
  name: No Vacancy
  icon: hotel
  map: central
  text: The last room downtown goes to a man who asks about the pool. Everyone behind him is sent to Hall C.
  effect:
    add_crisis: cots-run-out

- id: parking-chairs
  name: The Lawn Chairs Appear
  icon: armchair
  map: central
  text: Each shoveled parking space now holds a chair. No plow driver in the city dares to move one.
  effect:
    complication: 1

- id: second-band
  name: Just a Few Flurries
  icon: snowflake
  text: The radio says the worst is over. Outside, another foot comes down on everything you just cleared.
  effect:
    stress: 4
