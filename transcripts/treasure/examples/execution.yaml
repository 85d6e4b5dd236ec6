name: Example of a game
source: Execution Examples
turns:
  - expect: |
      {{banner}}
      ---- Round 1 ----
      4,8
    prompt: "{{ask}}"
    send: 3 5
  - expect: |
      The distance is no more than 6.
      .......... 10
      .......... 9
      .......... 8
      .......... 7
      .......... 6
      ..@....... 5
      .......... 4
      .......... 3
      .......... 2
      .......... 1
      {{legend}}

      ---- Round 2 ----
      4,8
    prompt: "{{ask}}"
    send: 5 9
  - expect: |
      The distance is no more than 3.
      You are closer.
      .......... 10
      ....@..... 9
      .......... 8
      .......... 7
      .......... 6
      ..P....... 5
      .......... 4
      .......... 3
      .......... 2
      .......... 1
      {{legend}}

      ---- Round 3 ----
      4,8
    prompt: "{{ask}}"
    send: 6 5
  - expect: |
      The distance is no more than 6.
      You are farther.
      .......... 10
      ....P..... 9
      .......... 8
      .......... 7
      .......... 6
      .....@.... 5
      .......... 4
      .......... 3
      .......... 2
      .......... 1
      {{legend}}

      ---- Round 4 ----
      4,8
    prompt: "{{ask}}"
    send: 4 8
  - expect: |
      You have found the treasure!
      The treasure was at (4,8).
