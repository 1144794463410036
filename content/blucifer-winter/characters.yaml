# Eight of the responders, for role-played scenes under the story game. A skill left out is 0.

- id: marguerite
  name: Marguerite Baca
  icon: utility-pole
  art: {skin: 4, hair: long, hair_color: black, hat: helmet, hat_color: accent,
        coat: ink, scarf: crisis, vest: true, glasses: false, beard: false}
  description: >-
    Line crew chief, and the third Baca to climb poles in this city. She takes every outage personally and has
    never been heard to raise her voice, or to repeat herself.
  attributes: {awareness: 4, coordination: 5, ingenuity: 4, presence: 3, resolve: 4, strength: 4}
  skills: {athletics: 3, convince: 1, craft: 4, science: 1, survival: 2, technology: 4, transport: 2}
  traits:
    - {name: Hears the Grid, kind: good, icon: ear, text: "+2 to find a fault by its hum, smell or flicker."}
    - {name: Head for Heights, kind: good, icon: arrow-up-from-line, text: "+2 to climb or work aloft, in any wind."}
    - {name: I’ll Do It Myself, kind: bad, icon: hand, text: "−2 whenever she has to stand by and supervise."}
    - {name: Owes Her Mother a Call, kind: bad, icon: phone, text: "It will come at the worst moment. She will answer."}
  stuff:
    - {name: Bucket truck, icon: truck, text: "Reaches 55 feet. The heater reaches her ankles."}
    - {name: Hot stick, icon: zap, text: "Moves a live wire from a respectful distance."}
    - {name: Grandfather’s pliers, icon: wrench, text: "Not for lending. Do not ask."}
    - {name: Foil parcel, icon: sandwich, text: "Six tamales, kept warm on the engine block."}
  biodata:
    Age: 47
    Home: Sunnyside, Denver
    Work: Line crew chief
    Goal: Every porch light on by dawn
  tech_level: 5
  story_points: 12

- id: dutch
  name: Dutch Halvorsen
  icon: truck
  art: {skin: 1, hair: short, hair_color: red, hat: earflap, hat_color: crisis,
        coat: slate, scarf: accent, vest: true, glasses: false, beard: true}
  description: >-
    A large, shy man who waits all summer for this. He has named his plow Dolores, talks to her on the hills,
    and writes poems about her that nobody is allowed to see.
  attributes: {awareness: 4, coordination: 4, ingenuity: 3, presence: 2, resolve: 5, strength: 6}
  skills: {athletics: 2, craft: 3, fighting: 1, knowledge: 2, survival: 3, technology: 1, transport: 5}
  traits:
    - {name: Knows Every Curb, kind: good, icon: route, text: "+2 to find a road that nobody else can see."}
    - {name: Strong as a Stock Show Ox, kind: good, icon: dumbbell, text: "+2 to push, lift or dig something out."}
    - {name: Tongue-Tied, kind: bad, icon: message-circle-off, text: "−2 to speak to more than two people at once."}
    - {name: Soft Touch, kind: bad, icon: heart, text: "He stops for every stuck car. Every one."}
  stuff:
    - {name: Dolores, icon: truck, text: "Twenty-six tons, an eleven-foot blade, moods."}
    - {name: Tow chain, icon: link, text: "Has met half the sports cars in the county."}
    - {name: Steel thermos, icon: coffee, text: "Holds a half gallon. Dented by a moose."}
    - {name: Small green notebook, icon: notebook-pen, text: "It is a mileage log. Put it down."}
  biodata:
    Age: 52
    Home: Globeville, Denver
    Work: Snowplow driver
    Goal: Clear Colfax from end to end
  tech_level: 5
  story_points: 12

- id: imani
  name: Imani Whitfield
  icon: stethoscope
  art: {skin: 5, hair: braids, hair_color: black, hat: none, hat_color: white,
        coat: milestone, scarf: white, vest: false, glasses: true, beard: false}
  description: >-
    Charge nurse at Saint Joseph, thirty hours into a twelve-hour shift. Surgeons, police officers and drunks
    all do as she says, and most of them thank her afterward.
  attributes: {awareness: 5, coordination: 4, ingenuity: 3, presence: 5, resolve: 5, strength: 2}
  skills: {athletics: 1, convince: 4, fighting: 1, knowledge: 2, medicine: 5, science: 2, subterfuge: 1, technology: 1}
  traits:
    - {name: The Voice, kind: good, icon: megaphone, text: "+2 to make anyone sit down and hold still."}
    - {name: Triage Eye, kind: good, icon: eye, text: "+2 to spot who is worse off than they admit."}
    - {name: Running on Fumes, kind: bad, icon: battery-low, text: "−2 to stay sharp when nothing is happening."}
    - {name: Worst Patient Alive, kind: bad, icon: bandage, text: "She hides her own injuries until she drops."}
  stuff:
    - {name: Trauma bag, icon: briefcase-medical, text: "Packed so that she can find anything by feel."}
    - {name: Shears, icon: scissors, text: "Have ended many an expensive ski jacket."}
    - {name: The good pen, icon: pen, text: "She knows exactly who has it."}
    - {name: Sheet of stickers, icon: star, text: "For bravery. They work on firefighters, too."}
  biodata:
    Age: 39
    Home: Park Hill, Denver
    Work: ER charge nurse
    Goal: Lose nobody, then sleep
  tech_level: 5
  story_points: 12

- id: june
  name: June Nakamura
  icon: cloud-snow
  art: {skin: 2, hair: long, hair_color: black, hat: earmuffs, hat_color: crisis,
        coat: role, scarf: white, vest: false, glasses: true, beard: false}
  description: >-
    She called this storm nine days out, against every model and her own boss. Now she is torn between terror
    for the city and the purest joy of her professional life.
  attributes: {awareness: 5, coordination: 3, ingenuity: 6, presence: 3, resolve: 4, strength: 2}
  skills: {athletics: 1, convince: 2, craft: 1, knowledge: 4, science: 5, survival: 2, technology: 3}
  traits:
    - {name: Reads the Sky, kind: good, icon: cloud-snow, text: "+2 to say what the weather does next, and when."}
    - {name: Back of an Envelope, kind: good, icon: calculator, text: "+2 to estimate anything, if she shows her work."}
    - {name: Seventy Percent Sure, kind: bad, icon: percent, text: "−2 to persuade someone who wants a yes or no."}
    - {name: "Ooh, Look at That", kind: bad, icon: sparkles, text: "She walks toward interesting weather."}
  stuff:
    - {name: Pocket wind gauge, icon: wind, text: "Reads to 90 mph. Tonight it is guessing."}
    - {name: Weather balloon, icon: cloud, text: "Lifts four pounds, or one very urgent note."}
    - {name: Rugged laptop, icon: laptop, text: "Live radar, and 19 percent battery."}
    - {name: Yardstick, icon: ruler, text: "No longer long enough."}
  biodata:
    Age: 31
    Home: Boulder, Colorado
    Work: Storm forecaster
    Goal: Be believed the first time
  tech_level: 5
  story_points: 12

- id: walt
  name: Walt Pruitt
  icon: radio-tower
  art: {skin: 1, hair: bald, hair_color: gray, hat: headset, hat_color: slate,
        coat: event, scarf: milestone, vest: false, glasses: true, beard: true}
  description: >-
    A retired telephone engineer with a basement full of glowing tubes. He has rehearsed for this night every
    Thursday since 1982 and is trying hard not to look happy.
  attributes: {awareness: 4, coordination: 3, ingenuity: 5, presence: 3, resolve: 4, strength: 2}
  skills: {convince: 2, craft: 4, knowledge: 4, marksman: 1, science: 2, subterfuge: 1, technology: 5}
  traits:
    - {name: Junk Drawer Genius, kind: good, icon: cable, text: "+2 to build it from whatever is lying around."}
    - {name: Knows a Guy, kind: good, icon: users, text: "Once a scene, an old radio friend lives nearby."}
    - {name: Titanium Hip, kind: bad, icon: bone, text: "−2 to hurry. It does predict snow, though."}
    - {name: Long Story Short, kind: bad, icon: message-square-more, text: "It never is."}
  stuff:
    - {name: Homemade transceiver, icon: radio, text: "Reaches Tasmania, and on a good day Aurora."}
    - {name: Slingshot and wire, icon: antenna, text: "Turns any cottonwood into an antenna."}
    - {name: Hand-crank generator, icon: battery-charging, text: "Comes with a job for a nervous bystander."}
    - {name: "Morse, a beagle", icon: dog, text: "Two short barks and one long. Nobody knows why."}
  biodata:
    Age: 76
    Home: Wheat Ridge, Colorado
    Work: Ham radio operator
    Goal: Answer every call
  tech_level: 5
  story_points: 12

- id: chela
  name: Chela Archuleta
  icon: soup
  art: {skin: 3, hair: bun, hair_color: black, hat: cap, hat_color: milestone,
        coat: accent, scarf: crisis, vest: false, glasses: false, beard: false}
  description: >-
    Owner of the best food truck on Federal, by her own ruling. She has not met a problem that was not at least
    partly hunger, and she is related to someone on every block.
  attributes: {awareness: 4, coordination: 4, ingenuity: 4, presence: 6, resolve: 3, strength: 3}
  skills: {convince: 5, craft: 4, fighting: 1, knowledge: 1, medicine: 1, subterfuge: 3, transport: 3}
  traits:
    - {name: Eat First, kind: good, icon: soup, text: "+2 to win over anyone who is holding her food."}
    - {name: Cousins Everywhere, kind: good, icon: users, text: "+2 to borrow something at three in the morning."}
    - {name: "Pueblo, Not Hatch", kind: bad, icon: flame, text: "−2 to keep the peace once chiles are mentioned."}
    - {name: Never Runs Out, kind: bad, icon: gift, text: "She gives away her own share, and her coat."}
  stuff:
    - {name: La Reina, icon: truck, text: "Six burners, two propane tanks, bald tires."}
    - {name: Forty gallons of green chile, icon: cooking-pot, text: "Mild, hot, and one that melts ice on contact."}
    - {name: Cast-iron comal, icon: disc, text: "Griddle, snow shovel, sled and final argument."}
    - {name: Rooftop loudspeaker, icon: megaphone, text: "Carries four blocks. Stuck on cumbia."}
  biodata:
    Age: 44
    Home: Westwood, Denver
    Work: Food truck cook
    Goal: Nobody goes to bed hungry
  tech_level: 5
  story_points: 12

- id: tess
  name: Tess Lindqvist
  icon: mountain-snow
  art: {skin: 1, hair: braids, hair_color: blond, hat: beanie, hat_color: ink,
        coat: crisis, scarf: white, vest: false, glasses: false, beard: false}
  description: >-
    She was driving up to work at Loveland when the highway closed, so she put on her skis and started knocking
    on car windows. She has been cheerful for eleven hours straight.
  attributes: {awareness: 4, coordination: 6, ingenuity: 3, presence: 3, resolve: 4, strength: 4}
  skills: {athletics: 5, convince: 1, craft: 1, marksman: 2, medicine: 3, survival: 4, transport: 2}
  traits:
    - {name: Born on Skis, kind: good, icon: mountain-snow, text: "+2 to cross snow at speed, even towing a sled."}
    - {name: Feels the Slope, kind: good, icon: triangle-alert, text: "+2 to tell when a drift or a roof will let go."}
    - {name: Send It, kind: bad, icon: rocket, text: "−2 to wait for a safer plan."}
    - {name: Lost Indoors, kind: bad, icon: signpost, text: "Any building with two hallways defeats her."}
  stuff:
    - {name: Touring skis, icon: footprints, text: "Worth rather more than her car."}
    - {name: Probe and shovel, icon: shovel, text: "Finds a person, or a hatchback, ten feet down."}
    - {name: Rescue toboggan, icon: life-buoy, text: "Carries one adult or five delighted children."}
    - {name: Pocket bacon, icon: beef, text: "Emergency rations. It is always an emergency."}
  biodata:
    Age: 26
    Home: Idaho Springs, Colorado
    Work: Ski patroller
    Goal: Check every last car
  tech_level: 5
  story_points: 12

- id: otis
  name: Otis Greer
  icon: bus
  art: {skin: 3, hair: short, hair_color: gray, hat: cap, hat_color: ink,
        coat: role, scarf: accent, vest: false, glasses: true, beard: true}
  description: >-
    He has driven the Number 15 down Colfax for eleven years, and nothing can surprise him. Tonight his bus is a
    rolling shelter, and he is still calling out the stops.
  attributes: {awareness: 5, coordination: 4, ingenuity: 3, presence: 5, resolve: 5, strength: 3}
  skills: {convince: 4, craft: 1, fighting: 2, knowledge: 3, medicine: 1, subterfuge: 2, transport: 5}
  traits:
    - {name: Seen It All, kind: good, icon: eye, text: "+2 to stay calm, however strange things get."}
    - {name: Knows the Regulars, kind: good, icon: users, text: "+2 to guess who is sleeping outside, and where."}
    - {name: Built for Sitting, kind: bad, icon: armchair, text: "−2 to run, jump or get up from a low couch."}
    - {name: Keeps to the Timetable, kind: bad, icon: clock, text: "Being late hurts him more than the cold does."}
  stuff:
    - {name: Sixty-foot bus, icon: bus, text: "Bends in the middle. Tonight, unprompted."}
    - {name: Lost-and-found box, icon: package, text: "Forty mittens, no pairs. One trombone."}
    - {name: Bag of cat litter, icon: paw-print, text: "Gets any wheel moving, once."}
    - {name: Butterscotch, icon: candy, text: "Has stopped more fights than the police."}
  biodata:
    Age: 58
    Home: Five Points, Denver
    Work: Colfax bus driver
    Goal: Leave no one at a stop
  tech_level: 5
  story_points: 12
