name: The banner comes first
source: Main Menu, Game Start
turns:
  - expect: |
      {{banner}}
      {{main_menu}}
    prompt: "> "
exit: waiting
