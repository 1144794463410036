# The PDF of `kitgen simulate --report`. Its variables are the keys that `--report --json` prints.
size: page
styles:
  tile: {grow: 1, background: panel, radius: 1.6mm, padding: 2.5mm 3mm, gap: 1mm}
  charts: {gap: 7mm, keep: together}
  chart: {grow: 1, gap: 2.5mm}
front:
  style: base
  gap: 5mm
  let:
    words: "{{ kit.words.report }}"
    rushed: "{{ (ended | selectattr('round', 'eq', 1) | sum(attribute='won')) / games }}"
  column:
    - use: page-header
      with:
        label: "{{ words.label }}"
        icon: chart-column
        title: "{{ kit.title }}"
        shorten: true
        subtitle: >-
          {{ words.subtitle | fill(games=games, strategy=words.strategies[strategy], players=players, rounds=rounds,
          seed=seed) }}
    - gap: 3mm
      row:
        - each: "{{ strategies }}"
          style: tile
          column:
            - {text: "{{ words.wins | fill(strategy=words.strategies[item.key]) }}", style: label}
            - {text: "{{ item.value.win_rate | percent }}", style: figure, text_align: left, color: role}
            - color: slate
              font_size: 8.5pt
              text: >-
                {{ words.interval | fill(low=item.value.interval[0] | percent, high=item.value.interval[1] | percent)
                }}<br>{{ words.games | fill(n=item.value.games) }}
        - style: tile
          column:
            - {text: "{{ words.round_one }}", style: label}
            - {text: "{{ rushed | percent }}", style: figure, text_align: left, color: "{{ 'crisis' if often_won_in_round_1 else 'role' }}"}
            - {text: "{{ words.round_one_often if often_won_in_round_1 else words.round_one_fine }}", color: slate, font_size: 8.5pt}
    - style: charts
      row:
        - style: chart
          column:
            - {use: heading, with: {label: "{{ words.by_players }}", icon: users}}
            - {use: report-columns, with: {bars: "{{ by_players }}", key: players, ours: "{{ players }}", axis: "{{ words.players }}"}}
        - style: chart
          column:
            - {use: heading, with: {label: "{{ words.by_rounds }}", icon: clock}}
            - {use: report-columns, with: {bars: "{{ by_rounds }}", key: rounds, ours: "{{ rounds }}", axis: "{{ words.rounds }}"}}
    - style: charts
      row:
        - style: chart
          gap: 1.3mm
          column:
            - {use: heading, margin: [0, 0, 1.2mm], with: {label: "{{ words.endings }}", icon: flag, note: "{{ words.of_games }}"}}
            - each: "{{ (ended | selectattr('won') | list)[:24] }}"
              use: report-bar
              with: {label: "{{ words.won_in | fill(n=item.round) }}", share: "{{ item.won / games }}", color: milestone}
            - each: "{{ losses }}"
              use: report-bar
              with: {label: "{{ words.losses[item.key] }}", share: "{{ item.value / games }}", color: crisis}
        - style: chart
          gap: 1.3mm
          column:
            - {use: heading, margin: [0, 0, 1.2mm], with: {label: "{{ words.standing }}", icon: triangle-alert, note: "{{ words.of_losses }}"}}
            - {each: "{{ left_standing[:5] }}", use: report-bar, with: {label: "{{ item.name }}", share: "{{ item.share }}", color: crisis}}
            - {when: "{{ not left_standing }}", text: "{{ words.none_standing }}", style: aside}
            - {use: heading, margin: [2mm, 0, 1.2mm], with: {label: "{{ words.rarest }}", icon: search, note: "{{ words.of_games }}"}}
            - each: "{{ ((in_play.crises + in_play.events + in_play.milestones) | sort(attribute='share'))[:4] }}"
              use: report-bar
              with: {label: "{{ item.name }}", share: "{{ item.share }}"}
    - gap: 1mm
      column:
        - {use: heading, margin: [0, 0, 1mm], with: {label: "{{ words.assumed }}", icon: info, note: "{{ words.whiskers }}"}}
        - {each: "{{ assumptions }}", text: "- {{ item }}", font_size: 8.5pt}
