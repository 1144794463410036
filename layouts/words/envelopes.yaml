envelopes:
  # Tables and maps are lettered from these, in order. The codes below are skipped.
  letters: ABCDEFGHJKLMNPQRSTUVWXYZ
  # Each envelope's name, the code that its cards carry, and what its label says about it.
  table: {icon: users, about: For this table’s GM. Set it all out before the players sit down.}
  lead_gm: {name: Lead GM, code: L, icon: clipboard-list, about: For the GM who runs the clock and the events for the whole room.}
  locked: {name: Locked Resources, code: R, icon: lock, about: Stays shut with the lead GM. Take tokens out only when a card unlocks them.}
  greeter: {name: Greeter, code: G, icon: door-open, about: For the door. Each player gets a role card and its name tent.}
  story: {name: Story Game, code: S, icon: dices, about: For role-played scenes. Each player takes a sheet and its story points.}
  kit: {name: Game Kit, code: K, icon: package, about: The cards that belong to no one table.}
