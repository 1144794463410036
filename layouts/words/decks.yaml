decks:
  # The decks that the games make.
  names:
    roles: Roles
    crises: Crises
    events: Events
    milestones: Milestones
    modes: Communication Modes
    reference: Reference Cards
    tokens: Tokens
    maps: Maps
    mats: Table Mats
    slips: Message Slips
    tents: Name Tents
    signs: Table Signs
    guides: Guides
    characters: Character Sheets
    envelopes: Envelope Labels
  # The pieces that come from no list.
  pieces:
    crisis: Actions
    round_card: The Round
    levels: Levels of Success
    story_points: Story Points
    resource: Resource
    locked: Locked Resource
    complication: Complication
    round: Round
    story_point: Story Point
    blank: Blank Sheet
    mat: "{table} Mat"
    slip: "{table} Slip"
    sign: "{table} Sign"
    guide: GM Guide
    tracker: Room Tracker
    greeter: Greeter’s Sheet
  # What to buy, on the print plan.
  supplies:
    dice: "{sides}-sided dice"
    pencils: Pencils
    timer: "Timer or clock, for {minutes} minutes"
