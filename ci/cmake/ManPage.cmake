# A script: fills rehearse.1.in with each command's own --help, so that the two cannot differ.
# Takes REHEARSE, VERSION and OUTPUT.

function(help_of result)
  execute_process(COMMAND ${REHEARSE} ${ARGN} --help OUTPUT_VARIABLE text
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(escape_for_roff result text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "\n." "\n\\&." text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_of(overview)
# The heading's case depends on the version of CLI11.
string(REGEX MATCH "(Subcommands|SUBCOMMANDS):(\n [^\n]*)+" listing "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${listing}")
if(NOT commands)
  message(FATAL_ERROR "rehearse --help lists no commands")
endif()

foreach(command ${commands})
  string(STRIP "${command}" command)
  help_of(help ${command})
  # CLI11 may name the program by the path that it was started with.
  string(REPLACE "${REHEARSE}" rehearse help "${help}")
  escape_for_roff(help "${help}")
  string(APPEND COMMANDS "\n.SS ${command}\n.nf\n${help}\n.fi")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/rehearse.1.in ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
