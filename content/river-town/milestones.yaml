# A reward for getting this far.
- name: Neighbors Pitch In
  text: Word has spread that things are getting better, and people come to help.
  when: {resolved: 2}
  effect:
    unlock: 3
