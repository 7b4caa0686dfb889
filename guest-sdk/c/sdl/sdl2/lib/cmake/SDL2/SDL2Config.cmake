# SDL2 for Brinebox. brinebox cc builds the library when it is first linked.
get_filename_component(SDL2_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(SDL2_INCLUDE_DIR "${SDL2_PREFIX}/include/SDL2")
set(SDL2_INCLUDE_DIRS "${SDL2_PREFIX}/include" "${SDL2_INCLUDE_DIR}")
set(SDL2_LIBRARIES SDL2::SDL2)

if(NOT TARGET SDL2::SDL2)
  foreach(component SDL2 SDL2-static SDL2main SDL2test)
    add_library(SDL2::${component} INTERFACE IMPORTED)
    target_include_directories(SDL2::${component} INTERFACE ${SDL2_INCLUDE_DIRS})
    target_link_libraries(SDL2::${component} INTERFACE -lSDL2)
  endforeach()
  target_link_libraries(SDL2::SDL2test INTERFACE -lSDL2_test)
endif()
