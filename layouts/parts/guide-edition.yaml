box: {when: false}
