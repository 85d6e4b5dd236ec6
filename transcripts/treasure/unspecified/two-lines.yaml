name: X and Y may be on two lines
turns:
  - send: 4
  - expect: ""
    send: 8
  - expect: |
      You have found the treasure!
      The treasure was at (4,8).
