# SDL3 for Brinebox. brinebox cc builds the library when it is first linked.
get_filename_component(SDL3_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
set(SDL3_LIBRARIES SDL3::SDL3)

if(NOT TARGET SDL3::SDL3)
  foreach(component Headers SDL3 SDL3-shared SDL3-static SDL3_test)
    add_library(SDL3::${component} INTERFACE IMPORTED)
    target_include_directories(SDL3::${component} INTERFACE ${SDL3_INCLUDE_DIRS})
    if(NOT component STREQUAL "Headers")
      target_link_libraries(SDL3::${component} INTERFACE -lSDL3)
    endif()
  endforeach()
  target_link_libraries(SDL3::SDL3_test INTERFACE -lSDL3_test)
endif()
