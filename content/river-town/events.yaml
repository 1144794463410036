# One is drawn after each round. An event with a `prerequisite` happens only once that other event has.
- name: Phones Jammed
  text: Everyone calls everyone, and no call gets through.
  effect:
    complication: 1

- name: Generator Fails
  text: The clinic's windows go dark, and then glow a faint green.
  effect:
    add_crisis: dark-clinic

- name: Crews Worn Out
  prerequisite: phones-jammed
  text: Nobody has come to relieve the first shift.
  effect:
    stress: 2

- name: A Quiet Hour
  text: For once, nothing new goes wrong. Somebody makes tea.
