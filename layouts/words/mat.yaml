mat:
  maximum: Table Maximum
  ready: Ready
  ready_note: One resource to a slot. Stage from here, and Recover to here.
  stressed: Stressed Out
  stressed_note: These never come back.
  mode: Communication
  mode_slot: Lay the best open mode’s card here.
  tn: TN {tn}
