"""Users' files to `Record`s and `Items`, which remember where each value starts and ends.

The ways in are `data.read_data` for a list of cards in any format, `yaml_file.read_yaml` for settings and layouts, and
`files.KitFiles` for finding a file by the name that a kit gives it.
"""
