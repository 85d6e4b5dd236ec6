name: Example of the welcome
source: Main Menu, Game Start
args: [12, 7, 123]
turns:
  - expect: |
      {{banner}}
      {{main_menu}}
    prompt: "> "
exit: waiting
