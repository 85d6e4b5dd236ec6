add_subdirectory(console)
add_subdirectory(pacman)
add_subdirectory(treasure)

if(REHEARSE_TESTS)
  foreach(game pacman treasure)
    foreach(language c java python)
      add_test(NAME marking.${game}.${language}
        COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/marking_test.py $<TARGET_FILE:rehearse>
          ${game} ${language})
      set_tests_properties(marking.${game}.${language} PROPERTIES LABELS marking TIMEOUT 900)
    endforeach()
    add_test(NAME marking.${game}.slips
      COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/slips_test.py $<TARGET_FILE:rehearse> ${game})
    set_tests_properties(marking.${game}.slips PROPERTIES LABELS marking TIMEOUT 900)
  endforeach()
endif()
