# The things to gather, each with a box to tick.
params: {note: ""}
box:
  gap: 2mm
  column:
    - {use: heading, with: {label: "{{ plan.gather }}", icon: shopping-basket, note: "{{ note or plan.gather_note }}"}}
    - per_row: 3
      gap: 2mm
      row_gap: 1mm
      row:
        - each: "{{ stocks }}"
          use: print-supply
          with:
            count: "{{ item.sheets }}"
            label: "{{ plan.stock | fill(stock=printing.stocks.get(item.id, item.id), paper=paper_name) }}"
        - each: "{{ sleeves }}"
          use: print-supply
          with:
            count: "{{ item.count }}"
            label: "{{ plan.sleeves | fill(size=printing.size | fill(width=item.width, height=item.height)) }}"
        - {use: print-supply, with: {count: "{{ envelopes }}", label: "{{ plan.envelopes | fill(n=envelopes) }}"}}
        - {each: "{{ supplies }}", use: print-supply, with: {count: "{{ item.count }}", label: "{{ item.name }}"}}
        - {when: "{{ cuts }}", use: print-supply, with: {label: "{{ plan.cutter }}"}}
        - {when: "{{ effort.shapes }}", use: print-supply, with: {label: "{{ plan.scissors }}"}}
        - {when: "{{ booklets | selectattr('is_stapled') | list }}", use: print-supply, with: {label: "{{ plan.stapler }}"}}
        - {when: "{{ tiles or labels or boxes or sides == 'fold' or booklets | selectattr('is_one_sided') | list }}",
           use: print-supply, with: {label: "{{ plan.glue }}"}}
