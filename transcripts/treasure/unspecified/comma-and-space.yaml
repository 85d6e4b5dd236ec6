name: A comma and a space may separate X and Y
turns:
  - send: "4, 8"
  - expect: |
      You have found the treasure!
      The treasure was at (4,8).
