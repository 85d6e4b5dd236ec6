name: Numbers next to the menu options are refused
source: Main Menu, Invalid Command
turns:
  - send: 0
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 6
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: -1
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 12
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 55
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 1
  - send: 1
  - send: 8
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
exit: waiting
