slip:
  from: From
  to: To
  round: Round
  delivered: Delivered
  tn: TN {tn}
