# The distances are 1, 2, 3, 4, 5, 6, 7, 7, 13 and 1.
name: Every tip, and a lost game
source: The methods checkDistance and advise
turns:
  - send: 4 7
  - expect: |
      The distance is no more than 3.
      {{...}}
    send: 5 9
  - expect: |
      The distance is no more than 3.
      You are farther.
      {{...}}
    send: 2 9
  - expect: |
      The distance is no more than 3.
      You are farther.
      {{...}}
    send: 6 6
  - expect: |
      The distance is no more than 6.
      You are farther.
      {{...}}
    send: 1 10
  - expect: |
      The distance is no more than 6.
      You are farther.
      {{...}}
    send: 10 8
  - expect: |
      The distance is no more than 6.
      You are farther.
      {{...}}
    send: 4 1
  - expect: |
      The distance is more than 6.
      You are farther.
      {{...}}
    send: 9 10
  - expect: |
      The distance is more than 6.
      The same distance
      {{...}}
    send: 10 1
  - expect: |
      The distance is more than 6.
      You are farther.
      {{...}}
    send: 3 8
  - expect: |
      The distance is no more than 3.
      You are closer.
      .......... 10
      .......... 9
      ..@....... 8
      .......... 7
      .......... 6
      .......... 5
      .......... 4
      .......... 3
      .......... 2
      .........P 1
      {{legend}}
      The treasure was at (4,8).
