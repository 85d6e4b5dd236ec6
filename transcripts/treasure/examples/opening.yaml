name: Example of the opening message
source: The method openingMessage
turns:
  - expect: |
      {{banner}}
      ---- Round 1 ----
      4,8
    prompt: "{{ask}}"
exit: waiting
