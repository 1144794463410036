# A document's block of code, which prints as it was typed.
box: {text: "{{ block.text }}", style: document-code, keep: two-lines}
