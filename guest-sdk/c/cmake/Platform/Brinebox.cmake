# What CMake needs to know of the system. Portable code takes its Unix paths here.
set(UNIX 1)
set(BRINEBOX 1)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_DL_LIBS "")
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /)
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)
