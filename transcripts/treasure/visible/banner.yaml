name: The opening message comes first
source: The method openingMessage
points: 2
turns:
  - expect: |
      {{banner}}
      {{:[^#].*}}
      {{...}}
exit: waiting
