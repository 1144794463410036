# Eight crises a map. Four start in play; events and failed rolls bring in the rest.
# A smaller room has fewer turns and more events, so `min_players` holds some back. After changing a figure, run kitgen simulate.
# A card words each effect (stress, complication, add_crisis) itself, so the text need not.

# --- Central Denver ---

- id: full-station
  name: Nine Hundred Stranded
  type: shelter
  icon: users
  location: union-station
  starting: true
  minimum: 12
  stage_tn: easy
  resolve_tn: 2
  outcome: Everyone gets a bench, a blanket and a breakfast burrito.
  consequence:
    text: A man has begun on the bagpipes.
    add_crisis: cots-run-out

- id: night-shift
  name: Night Shift Snowed Out
  type: medical
  icon: stethoscope
  location: saint-joseph
  starting: true
  minimum: 9
  stage_tn: easy
  resolve_tn: 3
  outcome:
    text: Forty nurses arrive on skis, in formation.
    unlock: 1
  consequence:
    text: The day shift starts its third day.
    stress: 1

- id: substation
  name: Substation Iced Over
  type: power
  icon: zap
  location: five-points
  starting: true
  minimum: 10
  stage_tn: easy
  resolve_tn: 3
  outcome: Welton Street lights up, and somebody starts playing jazz.
  consequence:
    text: The dark spreads, block by block.
    complication: 1

- id: mousetrap
  name: Pileup at the Mousetrap
  type: transport
  icon: car-front
  location: mousetrap
  starting: true
  min_players: 12
  minimum: 7
  stage_tn: easy
  resolve_tn: 3
  outcome:
    text: Sixty cars untangled. All sixty had all-wheel drive.
    unlock: 1
  consequence: A driver from Texas decides he can get around it.

- id: cots-run-out
  name: Out of Cots and Coffee
  type: supply
  icon: coffee
  location: convention
  minimum: 5
  stage_tn: easy
  resolve_tn: 2
  outcome: A snowed-in dental convention gives up its urns.
  consequence: The big blue bear peers in at a very cranky crowd.

- id: capitol-pipes
  name: Capitol Pipes Burst
  type: water
  icon: droplets
  location: capitol
  minimum: 9
  stage_tn: easy
  resolve_tn: 3
  outcome: Both parties pass buckets, without a single amendment.
  consequence: The west steps become a mile-high waterfall.

- id: heater-fire
  name: Space Heater Fire
  type: fire
  icon: flame
  location: highland
  minimum: 4
  stage_tn: moderate
  resolve_tn: 3
  outcome: All out safe, including the cat and the sourdough starter.
  consequence:
    text: The hydrant is somewhere under there.
    stress: 1

- id: creek-ice
  name: Cyclist on the Ice
  type: rescue
  icon: bike
  location: confluence
  minimum: 3
  stage_tn: easy
  resolve_tn: 4
  outcome: He thanks you, and asks if someone paused his ride tracker.
  consequence: The ice creaks. He will not let go of the bike.

# --- The Foothills ---

- id: jackknife
  name: Jackknife on I-70
  type: transport
  icon: truck
  location: genesee
  starting: true
  minimum: 10
  stage_tn: easy
  resolve_tn: 2
  outcome:
    text: One lane opens. The bison at the overlook seem let down.
    unlock: 1
  consequence:
    text: Everybody’s phone finds the same shortcut.
    add_crisis: lariat-loop

- id: red-rocks-show
  name: Snowbound Concert
  type: rescue
  icon: guitar
  location: red-rocks
  starting: true
  minimum: 12
  stage_tn: easy
  resolve_tn: 3
  outcome: Six thousand fans shuffle down the ramps, still singing.
  consequence: The band fills time. It is a jam band. It can fill days.

- id: mast-down
  name: Ice on the Antennas
  type: power
  icon: radio-tower
  location: lookout
  starting: true
  minimum: 8
  stage_tn: easy
  resolve_tn: 3
  outcome: Every radio in town clears its throat at once.
  consequence:
    text: Nothing on the air but static.
    complication: 1

- id: frozen-intake
  name: Frozen Intake
  type: water
  icon: droplet
  location: moffat
  starting: true
  min_players: 14
  minimum: 7
  stage_tn: easy
  resolve_tn: 3
  outcome: The taps cough twice and run. Kettles go on all over town.
  consequence: Residents are advised to melt snow. There is plenty.

- id: lariat-loop
  name: Lost on the Lariat Loop
  type: rescue
  icon: route
  location: golden
  minimum: 5
  stage_tn: easy
  resolve_tn: 3
  outcome: Thirty cars follow your taillights down like ducklings.
  consequence: “Turn left,” say thirty phones. There is no left.

- id: oxygen-low
  name: Oxygen Runs Low
  type: medical
  icon: heart-pulse
  location: st-anthony
  minimum: 4
  stage_tn: moderate
  resolve_tn: 3
  outcome: The tanks arrive by snowcat, with nine minutes to spare.
  consequence:
    text: Crews haul cylinders by hand.
    stress: 1

- id: bare-shelves
  name: Bread and Milk Panic
  type: supply
  icon: shopping-basket
  location: federal-blvd
  minimum: 8
  stage_tn: easy
  resolve_tn: 2
  outcome: Pho shops and panaderías feed the whole street.
  consequence: All that is left is one jar of capers, and two people want it.

- id: cold-seniors
  name: Senior Tower Goes Cold
  type: shelter
  icon: thermometer-snowflake
  location: sloans-lake
  minimum: 9
  stage_tn: easy
  resolve_tn: 3
  outcome: The boiler catches. Bingo resumes at B-9.
  consequence: They say 1982 was worse, but their teeth are chattering.

# --- Airport and Plains ---

- id: terminal
  name: A Terminal Sleepover
  type: shelter
  icon: plane
  location: terminal
  starting: true
  minimum: 8
  stage_tn: easy
  resolve_tn: 2
  outcome: Five thousand doze under the tents. No one finds the tunnels.
  consequence:
    text: The last pretzel is sold at auction.
    add_crisis: formula-run

- id: pena-drifts
  name: Peña Drifts Shut
  type: transport
  icon: traffic-cone
  location: pena
  starting: true
  minimum: 7
  stage_tn: easy
  resolve_tn: 3
  outcome:
    text: A convoy creeps in, past two red eyes in the snow.
    unlock: 1
  consequence:
    text: A plow is lost. The horse looks pleased.
    stress: 1

- id: plant-trips
  name: Power Plant Trips
  type: power
  icon: factory
  location: cherokee
  starting: true
  minimum: 4
  stage_tn: moderate
  resolve_tn: 3
  outcome: The turbines spin up, and a million clocks blink twelve.
  consequence:
    text: Rolling blackouts, heavy on the rolling.
    complication: 1

- id: snow-baby
  name: Twins on the Way
  type: medical
  icon: baby
  location: montbello
  starting: true
  minimum: 3
  stage_tn: easy
  resolve_tn: 3
  outcome: Two girls. One is named after the plow driver.
  consequence: Four minutes apart. The father is boiling everything.

- id: formula-run
  name: Baby Formula Run
  type: supply
  icon: milk
  location: anschutz
  starting: true
  min_players: 16
  minimum: 10
  stage_tn: easy
  resolve_tn: 3
  outcome: Two hundred bottles, then the loveliest silence.
  consequence: The babies have noticed, and they are organizing.

- id: a-line
  name: Train Stuck on the Prairie
  type: transport
  icon: train-front
  location: central-park
  minimum: 9
  stage_tn: easy
  resolve_tn: 3
  outcome: It rolls in six hours late. Regulars call that not bad.
  consequence: The crossing bells ring on and on, for nobody.

- id: bison-loose
  name: Bison Over the Fence
  type: rescue
  icon: fence
  location: arsenal
  minimum: 5
  stage_tn: easy
  resolve_tn: 3
  outcome: The herd strolls home as if it had been their idea.
  consequence: A bull lies down on 56th Avenue. It is his avenue now.

- id: barn-fire
  name: Stock Show Barn Fire
  type: fire
  icon: flame
  location: stock-show
  minimum: 6
  stage_tn: easy
  resolve_tn: 4
  outcome: Every animal is led out. The llamas are rude about it.
  consequence:
    text: The wind finds the hayloft.
    stress: 1
