# Skill is how many dice a role rolls; Resource is the most it can move at once. The two add up to 10.
# A specialty adds dice to Resolve one type of crisis. The lower the Skill or the rarer the type, the more it adds.
# Seven seated roles give each table its Table Maximum of 35. Spare roles are for a bigger room.
# Each table's seats are filled in this order, which is part of the balance for other head counts.
# `art` dresses the portrait.

- id: line-chief
  name: Line Crew Chief
  table: downtown
  skill: 6
  resource: 4
  specialty: {type: power, dice: 1}
  icon: utility-pole
  text: Twenty winters up the poles. You can hear ice on a wire from inside the truck.
  art: {skin: 4, hair: long, hair_color: black, hat: helmet, hat_color: accent,
        coat: ink, scarf: crisis, vest: true, glasses: false, beard: false}

- id: plow-driver
  name: Snowplow Driver
  table: downtown
  skill: 4
  resource: 6
  specialty: {type: transport, dice: 2}
  icon: truck
  text: The city cheers as you pass, right up until you bury its driveway.
  art: {skin: 1, hair: short, hair_color: red, hat: earflap, hat_color: crisis,
        coat: slate, scarf: accent, vest: true, glasses: false, beard: true}

- id: er-nurse
  name: ER Charge Nurse
  table: downtown
  skill: 5
  resource: 5
  specialty: {type: medical, dice: 2}
  icon: stethoscope
  text: Your shift ended on Tuesday. Someone will tell you when it is Wednesday.
  art: {skin: 5, hair: braids, hair_color: black, hat: none, hat_color: white,
        coat: milestone, scarf: white, vest: false, glasses: true, beard: false}

- id: shelter-host
  name: Shelter Manager
  table: downtown
  skill: 4
  resource: 6
  specialty: {type: shelter, dice: 2}
  icon: bed
  text: The fire code says 300 cots. You know all 340 guests by name.
  art: {skin: 3, hair: curly, hair_color: gray, hat: beanie, hat_color: milestone,
        coat: crisis, scarf: white, vest: false, glasses: false, beard: false}

- id: fire-captain
  name: Fire Captain
  table: downtown
  skill: 5
  resource: 5
  specialty: {type: fire, dice: 2}
  icon: flame
  text: You know where every hydrant is. Tonight that is privileged information.
  art: {skin: 5, hair: bald, hair_color: black, hat: helmet, hat_color: crisis,
        coat: ink, scarf: slate, vest: true, glasses: false, beard: true}

- id: bus-driver
  name: Colfax Bus Driver
  table: downtown
  skill: 5
  resource: 5
  specialty: {type: rescue, dice: 2}
  icon: bus
  text: Eleven years on the Number 15. A blizzard is the quietest night you’ve had.
  art: {skin: 3, hair: short, hair_color: gray, hat: cap, hat_color: ink,
        coat: role, scarf: accent, vest: false, glasses: true, beard: true}

- id: dispatcher
  name: 911 Night Dispatcher
  table: downtown
  skill: 6
  resource: 4
  specialty: {type: medical, dice: 1}
  icon: headset
  text: You have talked three babies into the world and one elk out of a garage.
  art: {skin: 2, hair: bun, hair_color: brown, hat: headset, hat_color: ink,
        coat: event, scarf: accent, vest: false, glasses: true, beard: false}

- id: forecaster
  name: Storm Forecaster
  table: foothills
  skill: 6
  resource: 4
  specialty: {type: shelter, dice: 1}
  icon: cloud-snow
  text: You said four feet. It was 68 and sunny, and they laughed. That was noon.
  art: {skin: 2, hair: long, hair_color: black, hat: earmuffs, hat_color: crisis,
        coat: role, scarf: white, vest: false, glasses: true, beard: false}

- id: ski-patrol
  name: Ski Patroller
  table: foothills
  skill: 5
  resource: 5
  specialty: {type: medical, dice: 1}
  icon: mountain-snow
  text: The best powder day of your life, and you are spending it on an off-ramp.
  art: {skin: 1, hair: braids, hair_color: blond, hat: beanie, hat_color: ink,
        coat: crisis, scarf: white, vest: false, glasses: false, beard: false}

- id: ranger
  name: Park Ranger
  table: foothills
  skill: 5
  resource: 5
  specialty: {type: rescue, dice: 1}
  icon: trees
  text: You know every back road to Morrison, and which ones the elk have booked.
  art: {skin: 3, hair: long, hair_color: brown, hat: brim, hat_color: slate,
        coat: milestone, scarf: accent, vest: false, glasses: false, beard: false}

- id: water-tech
  name: Water Main Engineer
  table: foothills
  skill: 6
  resource: 4
  specialty: {type: water, dice: 1}
  icon: wrench
  text: Some of your pipes were laid in 1890. You speak to them gently.
  art: {skin: 4, hair: short, hair_color: black, hat: helmet, hat_color: white,
        coat: role, scarf: ink, vest: true, glasses: true, beard: false}

- id: chile-cook
  name: Food Truck Cook
  table: foothills
  skill: 4
  resource: 6
  specialty: {type: supply, dice: 3}
  icon: soup
  text: Forty gallons of green chile, and nobody leaves until they’ve had seconds.
  art: {skin: 3, hair: bun, hair_color: black, hat: cap, hat_color: milestone,
        coat: accent, scarf: crisis, vest: false, glasses: false, beard: false}

- id: guard-sergeant
  name: Guard Sergeant
  table: foothills
  skill: 4
  resource: 6
  specialty: {type: transport, dice: 2}
  icon: shield
  text: One weekend a month, they said. You brought six trucks and dry socks for all.
  art: {skin: 5, hair: short, hair_color: black, hat: earflap, hat_color: slate,
        coat: milestone, scarf: ink, vest: true, glasses: false, beard: false}

- id: ham-operator
  name: Ham Radio Operator
  table: foothills
  skill: 5
  resource: 5
  specialty: {type: power, dice: 1}
  icon: radio-tower
  text: For forty years the neighbors complained about the antenna. Well, well, well.
  art: {skin: 1, hair: bald, hair_color: gray, hat: headset, hat_color: slate,
        coat: event, scarf: milestone, vest: false, glasses: true, beard: true}

- id: block-captain
  name: Block Captain
  table: downtown
  spare: true
  skill: 4
  resource: 6
  specialty: {type: supply, dice: 3}
  icon: shovel
  text: You own the only snowblower on the street, and you rule with mercy.
  art: {skin: 4, hair: curly, hair_color: gray, hat: earmuffs, hat_color: accent,
        coat: event, scarf: white, vest: false, glasses: true, beard: false}

- id: zoo-vet
  name: Zoo Vet on Call
  table: downtown
  spare: true
  skill: 5
  resource: 5
  specialty: {type: rescue, dice: 1}
  icon: paw-print
  text: The snow leopard is having a wonderful time. Everyone else needs you.
  art: {skin: 2, hair: curly, hair_color: red, hat: hood, hat_color: milestone,
        coat: milestone, scarf: accent, vest: false, glasses: false, beard: false}

- id: rancher
  name: Stock Show Rancher
  table: foothills
  spare: true
  skill: 4
  resource: 6
  specialty: {type: rescue, dice: 2}
  icon: tractor
  text: You came to town to show a steer. Back home they call this a dusting.
  art: {skin: 2, hair: short, hair_color: gray, hat: brim, hat_color: ink,
        coat: slate, scarf: crisis, vest: false, glasses: false, beard: true}

- id: flight-medic
  name: Flight Medic
  table: foothills
  spare: true
  skill: 6
  resource: 4
  specialty: {type: medical, dice: 1}
  icon: briefcase-medical
  text: The helicopter is grounded. You have borrowed a sled from a six-year-old.
  art: {skin: 2, hair: short, hair_color: brown, hat: helmet, hat_color: white,
        coat: crisis, scarf: ink, vest: true, glasses: false, beard: false}
