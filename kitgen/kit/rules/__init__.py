"""A kit's own rules: the `fields` of its decks and lists, and its `checks`. The way in is `applying.apply_rules`.

Each deck or list arrives as a `ListAsRead`. `declared_fields` reads its fields, `cells` holds its values to them,
`computed` works out the other fields, and `checks` runs the checks. Templates run in the `evaluator`.
`impossible_values` reads the templates for comparisons that can never hold.
"""
