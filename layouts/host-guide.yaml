# The host's guide, for a room of several tables. With one table, the GM guide begins with the same chapters.
extends: room-page
boxes:
  body:
    column:
      - {use: host-chapters}
