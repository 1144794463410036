# The night train has stopped on the viaduct, the driver's cab is empty, and the kettle in it is still warm.
# High tide is in two hours. These four are the only ones awake.
#
# Each "- name:" starts a character. To add your own, copy one and keep the indents as they are.

- id: conductor  # printed at the foot of the sheet; leave it out and it is made from the name
  name: Ada Thistlewood
  icon: ticket
  # ">-" lets a text run over several lines.
  description: >-
    Conductor on this line for thirty-one years. She counted nineteen passengers at the last station
    and has just counted twenty. The extra one had a valid ticket, dated 1931.
  # Every attribute needs a value, from 1 to 6.
  attributes: {awareness: 5, coordination: 3, ingenuity: 3, presence: 5, resolve: 5, strength: 3}
  # Skills run from 0 to 6. One that you leave out is 0.
  skills: {convince: 4, craft: 2, knowledge: 3, medicine: 1, technology: 2, transport: 5}
  # Inside { }, put quotes around a text that has a comma or a colon.
  traits:
    - {name: "Tickets, Please", kind: good, text: +2 to make anyone explain what they are doing here.}
    - {name: Knows Every Rivet, kind: good, text: +2 to find a way through or over the train.}
    - {name: By the Book, kind: bad, text: "−2 to break a bylaw, even to save her life."}
  stuff:
    - {name: Carriage key, icon: key-round, text: Opens every door but one.}
    - {name: Signal lamp, icon: lamp, text: Shows red or green for a mile.}
    - {name: Pocket watch, icon: clock, text: Has just begun to run backward.}
  # Use any headings you like.
  biodata: {Age: 58, Home: Gannet Point, Work: Conductor, Goal: Arrive with everyone aboard}
  tech_level: 4
  story_points: 12

- id: conjurer
  name: The Great Orsini
  icon: wand-sparkles
  description: >-
    Born Colin Budge. A stage magician leaving his last engagement ahead of the hotel bill. He knows
    eleven ways to make a man vanish, and is upset to find that this was none of them.
  attributes: {awareness: 4, coordination: 6, ingenuity: 4, presence: 5, resolve: 2, strength: 3}
  skills: {athletics: 2, convince: 4, craft: 3, knowledge: 1, marksman: 2, subterfuge: 5}
  traits:
    - {name: Nothing Up My Sleeve, kind: good, text: "+2 to palm, plant or swap something small."}
    - {name: Escape Artist, kind: good, text: "+2 against locks, knots and landladies."}
    - {name: Needs an Audience, kind: bad, text: −2 to be brave when nobody is looking.}
  stuff:
    - {name: Trunk with a false bottom, icon: luggage, text: Heavier than when he packed it.}
    - {name: Forty feet of silk scarves, icon: ribbon, text: Will hold one adult. Probably.}
    - {name: "Duchess, a rabbit", icon: rabbit, text: Will not go near the last carriage.}
  biodata: {Age: 44, Home: Between addresses, Work: Illusionist, Goal: Find out how it was done}
  tech_level: 4
  story_points: 12

- id: professor
  name: Dr. Nalini Rao
  icon: shell
  description: >-
    An authority on tides, on her way to tell a conference that the sea at Gannet Point comes in
    thirteen times a week and goes out only twelve. She would love to be wrong.
  attributes: {awareness: 5, coordination: 3, ingenuity: 6, presence: 3, resolve: 5, strength: 2}
  skills: {craft: 1, knowledge: 4, medicine: 2, science: 5, survival: 2, technology: 3}
  traits:
    - {name: There Is a Pattern, kind: good, text: +2 to predict what has happened twice before.}
    - {name: Fieldwork, kind: good, text: "+2 to put up with cold, mud and darkness."}
    - {name: One More Reading, kind: bad, text: She is always the last to run.}
  stuff:
    - {name: Tide tables, icon: book-open, text: Tonight is circled twice.}
    - {name: Brass barometer, icon: gauge, text: The needle has gone past Stormy.}
    - {name: Jar of seawater, icon: flask-round, text: Leans toward the window.}
  biodata: {Age: 37, Home: The university, Work: Oceanographer, Goal: Measure it and survive}
  tech_level: 4
  story_points: 12

- id: stowaway
  name: Pip Marlowe
  icon: backpack
  description: >-
    Eleven years old and running away to sea by way of the luggage rack. Pip saw exactly where the
    driver went, but saying so would mean admitting to having no ticket.
  attributes: {awareness: 6, coordination: 5, ingenuity: 4, presence: 3, resolve: 4, strength: 2}
  skills: {athletics: 5, convince: 2, fighting: 1, marksman: 3, subterfuge: 4, survival: 2}
  traits:
    - {name: Fits Anywhere, kind: good, text: +2 to hide or to squeeze through a gap.}
    - {name: Read It in a Comic, kind: good, text: "Once a scene, knows something unlikely and true."}
    - {name: Only a Child, kind: bad, text: −2 to be believed when telling the truth.}
  # A plain list of names works too.
  stuff: [Slingshot and nine marbles, Half a pork pie, The driver’s cap]
  biodata: {Age: 11, Home: Not telling, Work: Future pirate, Goal: See the sea}
  tech_level: 4
  story_points: 12
