# The shared library exports the functions that the headers declare and nothing else, and those are the pinned ones.
execute_process(COMMAND ${NM} --dynamic --defined-only --format=just-symbols ${LIBRARY}
    OUTPUT_VARIABLE exported COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${exported}")

file(GLOB headers ${HEADERS}/*.h)
foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "\nHM_API [^(]+" declarations "${text}")
    list(TRANSFORM declarations REPLACE ".* " "")
    list(APPEND declared ${declarations})
endforeach()

file(STRINGS ${PINNED} pinned)

# A release's pin declares its functions anew, so it would still compile if a header lost one.
file(GLOB pins ${RELEASES}/*/interface.c)
foreach(pin IN LISTS pins)
    file(READ ${pin} text)
    string(REGEX MATCHALL "hm_[a-z0-9_]+\\(" declarations "${text}")
    list(TRANSFORM declarations REPLACE "\\(" "")
    list(APPEND released ${declarations})
endforeach()

function(require_all_in names others)
    set(missing ${${names}})
    list(REMOVE_ITEM missing ${${others}})
    if(missing)
        message(SEND_ERROR "These names are ${names} but not ${others}: ${missing}")
    endif()
endfunction()

require_all_in(exported declared)
require_all_in(declared pinned)
require_all_in(pinned exported)
require_all_in(released exported)
