# The story that the host's guide tells. Rewrite it for your own emergency, or delete this file for a neutral one.
# {title} and {minutes} are filled in from kit.yaml. ">-" joins the lines below it, and "|-" keeps them apart.
host:
  premise: >-
    **{title}** is a game about a small town after a storm, and everyone is on the same side. The players are the few people awake
    at the Town Hall, with {minutes} minutes to clear every crisis from the map. They need no experience: you read them this guide.
  opening:
    text: |-
      The storm came through at supper time and took the power with it. Now the river is loud, a truck is lying across the only bridge, and half the town is standing outside the school with pillows.

      The county says that it can send someone in the morning. Until then there is this table. You have {minutes} minutes, and you will win together, or lose together.
  endings:
    win: >-
      Morning comes up gray and quiet. The county’s truck rolls over the bridge, and the driver asks where the emergency is. Somebody
      hands him a cup of tea. He has missed it.
    loss: >-
      Morning comes, and the county’s truck with it. There is plenty left for them to do. But every card that you cleared was a
      neighbor who had a better night, so let us count them.
  debrief:
    questions: |-
      What did you leave until later, and who decided that?
      When did you roll before you were ready, or wait too long?
      If this were your own town tonight, who would be at the table?
