# The story that the host's guide tells. Any other printed phrase can be replaced here too.
host:
  premise: >-
    **{title}** is a game about a blizzard in Denver, and everyone is on the same side. The players are the city’s plow drivers, nurses
    and line crews, split between posts that can barely reach each other. They have {minutes} minutes to clear every crisis from the maps.
    They need no experience: you read them this guide.
  opening:
    text: |-
      At noon it was sixty-eight degrees in Denver, and people ate lunch outside. One forecaster said four feet, and everybody laughed. It is now nine at night, there are thirty inches on the ground, and the snow is going sideways.

      The interstates are parking lots. The phones are down. Out at the airport, the blue horse that we call Blucifer is buried to the chest, and only his red eyes show through the storm. He looks pleased.

      You are the people who made it in to work. The card in front of you says who you are, and the maps show what has gone wrong so far. You have {minutes} minutes until the city gives up on you. You will win together, or lose together.
  endings:
    win: >-
      The wind drops. Block by block the lights come on, and the sun rises on a sky so blue that it is rude. By Thursday it will be
      sixty again, and Denver will say that it was not so bad. You know who made that true. Far out on the plains, a horse looks away first.
    loss: >-
      The plows from Wyoming arrive at dawn, and nobody will ever hear the end of it. Denver digs out, slowly. But every card that you
      cleared was somebody who got home, or got warm, so let us count them. Out at the airport, two red eyes glow. There is always next winter.
  debrief:
    questions: |-
      Which part of Denver did you leave until later, and who decided that?
      What did you assume that the other table was doing? What was it really doing?
      When did you roll before you were ready, or wait too long?
      When the phones go down in your own work, who do you wish you had already met?
