name: Numbers next to the menu options are refused
source: Main Menu, Invalid Command
turns:
  - send: 0
  - expect: |
      {{any_refusal}}
      {{any_main_menu}}
    send: 6
  - expect: |
      {{any_refusal}}
      {{any_main_menu}}
    send: -1
  - expect: |
      {{any_refusal}}
      {{any_main_menu}}
    send: 12
  - expect: |
      {{any_refusal}}
      {{any_main_menu}}
    send: 55
  - expect: |
      {{any_refusal}}
      {{any_main_menu}}
    send: 1
  - send: 1
  - send: 8
  - expect: |
      {{any_refusal}}
      {{any_main_menu}}
exit: waiting
