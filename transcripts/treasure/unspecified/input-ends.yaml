name: The end of input gives the treasure away
turns:
  - send: 3 5
  - eof: true
  - expect: |

      The treasure was at (4,8).
