# What CMake needs to know of the system. Portable code takes its Unix paths here.
set(UNIX 1)
set(BRINEBOX 1)
# Under `brinebox build -o`, programs run as they are, and a project may call one by its plain name.
if(NOT DEFINED ENV{BRINEBOX_BUILD_PRESET})
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)
endif()
set(CMAKE_DL_LIBS "")
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /)
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)

# Games link SDL2's add-ons by the names of their shared builds, which a static one does not offer.
function(brinebox_name_static_add_ons)
  foreach(name SDL2_image SDL2_mixer SDL2_net SDL2_ttf)
    if(TARGET ${name}::${name}-static AND NOT TARGET ${name}::${name})
      add_library(${name}::${name} INTERFACE IMPORTED GLOBAL)
      target_link_libraries(${name}::${name} INTERFACE ${name}::${name}-static)
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL brinebox_name_static_add_ons)

# A project's own FindSDL2.cmake looks for include/SDL2 in a prefix itself, and CMake skips that for "/".
list(APPEND CMAKE_SYSTEM_INCLUDE_PATH /)
