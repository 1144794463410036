# The built-in theme, `kit.theme` in a template. A kit changes any of it under `theme:` in kit.yaml.
fonts:
  body: Source Sans 3
  display: Fira Sans Condensed
colors:
  ink: "#14284B"
  slate: "#4F6079"
  rule: "#C3D1DF"
  panel: "#EDF3F8"
  accent: "#F4B223"
  role: "#0B6BB5"
  crisis: "#C8420E"
  event: "#6B2359"
  milestone: "#00806B"
# The kit's emblem, on backs and title blocks.
icon: compass
# A color and an icon for each type of crisis. A type that is not listed gets one of `palette`.
types:
  fire: {color: "#C8420E", icon: flame}
  medical: {color: "#C8420E", icon: heart-pulse}
  power: {color: "#F4B223", icon: zap}
  rescue: {color: "#00806B", icon: life-buoy}
  shelter: {color: "#6B2359", icon: house}
  supply: {color: "#8A5A2B", icon: shopping-basket}
  transport: {color: "#4F6079", icon: traffic-cone}
  water: {color: "#0B6BB5", icon: droplet}
palette: ["#0B6BB5", "#C8420E", "#00806B", "#6B2359", "#8A5A2B", "#4F6079"]
# What a map is drawn in. Districts that name no color take those of `districts` in turn.
map:
  land: "#CFDEEC"
  street: white
  downtown: "#F6EBD3"
  country: "#F3F1E2"
  mountains: "#B4C8DD"
  park: "#CDE7DB"
  tree: "#62AE98"
  water: "#A5D0EE"
  highway: "#FBD77F"
  line: ink
  districts: ["#E3D8E6", "#F5DCCB", "#EFE4CC", "#D8E5D9"]
