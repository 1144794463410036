front: {text: "{{ name }}", padding: 8mm}
back: {when: "{{ reverse }}", text: "{{ reverse }}", padding: 8mm}
