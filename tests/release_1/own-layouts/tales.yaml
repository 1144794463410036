- id: calm
  name: A Dead Calm
  tags: [sea, delay]
  text: Nobody moves this turn.
- id: crossing
  name: The Long Crossing
  tags: [land]
  text: |
    On the first day the road is good, and the drivers sing. On the second it runs out among the dunes, and you steer by the bones of those who steered by the stars.

    On the third day the first well is dry. On the fourth the second well is dry, and there is talk of turning back, though nobody can say which way that is.

    On the fifth day a wind gets up, and you lie behind the camels until it drops. On the sixth you dig out the salt, count it, and find one crate more than you set out with.

    On the seventh day you see the towers of the city. On the eighth they are no nearer. On the ninth you reach them, and the gate is shut for a holiday.

    On the tenth day you sell everything, and swear never to go again. On the eleventh you buy a camel. On the twelfth you buy another, to keep the first one company.

    On the thirteenth day the road is good, and the drivers sing. Gain three coins, and put this tale at the bottom of the deck.
