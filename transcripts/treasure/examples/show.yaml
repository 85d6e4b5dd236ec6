name: Example of the grid
source: The method show
turns:
  - send: 4 7
  - send: 6 5
  - expect: |
      The distance is no more than 6.
      You are farther.
      .......... 10
      .......... 9
      .......... 8
      ...P...... 7
      .......... 6
      .....@.... 5
      .......... 4
      .......... 3
      .......... 2
      .......... 1
      {{legend}}

      ---- Round 3 ----
      4,8
    prompt: "{{ask}}"
exit: waiting
