envelopes:
  # Each envelope's name, the code that its cards carry, and what its label says about it.
  kit: {name: Game Kit, code: K, about: Everything that is not sorted by table.}
