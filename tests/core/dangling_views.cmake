# COMPILER warns about each name in SOURCE that starts with PREFIX, and about none that starts with "valid_".
execute_process(COMMAND ${COMPILER} -std=c++20 -O1 -Wall -I${HEADERS} -S -o - ${SOURCE}
    OUTPUT_QUIET ERROR_VARIABLE warnings RESULT_VARIABLE failed)
if(failed OR warnings MATCHES "valid_")
    message(FATAL_ERROR "Right code draws a complaint:\n${warnings}")
endif()

file(READ ${SOURCE} text)
string(REGEX MATCHALL " ${PREFIX}[a-z_]+ =" names "${text}")
list(TRANSFORM names REPLACE "[ =]" "")
if(NOT names)
    message(FATAL_ERROR "${SOURCE} has no name that starts with ${PREFIX}")
endif()
foreach(name IN LISTS names)
    if(NOT warnings MATCHES "${name}")
        message(SEND_ERROR "No warning about ${name}")
    endif()
endforeach()
