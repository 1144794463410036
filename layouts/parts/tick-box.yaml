# An empty box to tick with a pencil.
params: {across: 3.8, round: false}
box: {size: "{{ across }}", radius: "{{ across if round else 0.7 }}", border: 0.3mm slate, background: white}
