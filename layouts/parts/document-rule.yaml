# A line across a document.
box: {border_top: 0.25mm rule, margin: "{{ em * 0.5 }} 0", keep: with-next}
