name: Text is refused and uses no round
turns:
  - send: here
  - expect: |
      Please enter two numbers from 1 to 10, such as 3 5.
    prompt: "{{ask}}"
    send: ""
  - expect: |
      Please enter two numbers from 1 to 10, such as 3 5.
    prompt: "{{ask}}"
    send: 3 5 7
  - expect: |
      Please enter two numbers from 1 to 10, such as 3 5.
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
exit: waiting
