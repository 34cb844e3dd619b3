# sass_asm_patch(<target> KERNEL <name> SOURCE <file.s>
#                [ARCH <sm_XX>] [OPTIONS <option>...] [DEPENDS <file>...])
#
# Replaces a kernel of a program or a library by that of a source file, after each link. The build
# fails, and leaves no unedited target behind, if the source has gone stale or has a new hazard.
#
# OPTIONS are those of `sass-asm patch`. DEPENDS has the files that the source includes.
# Call it in the directory that has the target.

# The build runs this file as a script, which is the only way to act on a command's failure.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  execute_process(
    COMMAND "${PROGRAM}" patch "${FILE}" --kernel "${KERNEL}" --with "${SOURCE}" -o "${FILE}" ${OPTIONS}
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    # A later build must link again, and nobody may run the unedited kernel by mistake.
    file(RENAME "${FILE}" "${FILE}.unpatched")
    message(FATAL_ERROR
      "`${KERNEL}` has not been patched. If it has changed, take it anew and redo the edits of ${SOURCE}:\n"
      "  sass-asm disasm \"${FILE}.unpatched\" --kernel \"${KERNEL}\" -o new.s")
  endif()
  file(REMOVE "${FILE}.unpatched")
  return()
endif()

# The wheel has this file in share/cmake/sass-asm, and the command in bin.
find_program(SASS_ASM_EXECUTABLE sass-asm HINTS "${CMAKE_CURRENT_LIST_DIR}/../../../bin" REQUIRED)

function(sass_asm_patch target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "KERNEL;SOURCE;ARCH" "OPTIONS;DEPENDS")
  if(NOT DEFINED arg_KERNEL OR NOT DEFINED arg_SOURCE OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "expected sass_asm_patch(<target> KERNEL <name> SOURCE <file.s> [ARCH ...] [OPTIONS ...] [DEPENDS ...])")
  endif()
  get_target_property(type ${target} TYPE)
  if(NOT type MATCHES "^(EXECUTABLE|(STATIC|SHARED|MODULE)_LIBRARY)$")
    message(FATAL_ERROR "`${target}` is not linked; patch the program or library that uses it")
  endif()
  if(DEFINED arg_ARCH)
    list(APPEND arg_OPTIONS --arch ${arg_ARCH})
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  # Ninja ignores LINK_DEPENDS for an archive, so there an empty source depends on the edit.
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${target}_sass_asm.cu")
  if(type STREQUAL "STATIC_LIBRARY")
    file(CONFIGURE OUTPUT "${empty}" CONTENT "")
    target_sources(${target} PRIVATE "${empty}")
  endif()
  foreach(file IN LISTS arg_SOURCE arg_DEPENDS)
    cmake_path(ABSOLUTE_PATH file)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${file}")
    set_property(SOURCE "${empty}" APPEND PROPERTY OBJECT_DEPENDS "${file}")
  endforeach()
  string(REPLACE ";" "$<SEMICOLON>" options "${arg_OPTIONS}")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=${SASS_ASM_EXECUTABLE}" "-DFILE=$<TARGET_FILE:${target}>"
            "-DKERNEL=${arg_KERNEL}" "-DSOURCE=${arg_SOURCE}" "-DOPTIONS=${options}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
endfunction()
