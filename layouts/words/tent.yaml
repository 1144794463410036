tent:
  played_by: Played by
  skill: Skill
  resource: Resource
