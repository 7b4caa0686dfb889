# The CMake toolchain file for Brinebox. paths.cmake, beside it, says where this user's tools are.
include("${CMAKE_CURRENT_LIST_DIR}/paths.cmake")

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_SYSTEM_NAME Brinebox)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

set(CMAKE_C_COMPILER "${BRINEBOX_CC}")
set(CMAKE_CXX_COMPILER "${BRINEBOX_CXX}")
set(CMAKE_AR "${BRINEBOX_AR}" CACHE FILEPATH "")
set(CMAKE_RANLIB "${BRINEBOX_RANLIB}" CACHE FILEPATH "")

# For try_run, and for the generators that a project builds.
set(CMAKE_CROSSCOMPILING_EMULATOR "${BRINEBOX_RUN}")

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# With ThinLTO and its cache, a link optimises again only what an edit affects. It inlines a little less
# than by default, or the module would be larger than under full LTO.
foreach(brinebox_type RELEASE RELWITHDEBINFO)
  set(CMAKE_C_FLAGS_${brinebox_type}_INIT "-flto=thin -msimd128")
  set(CMAKE_CXX_FLAGS_${brinebox_type}_INIT "-flto=thin -msimd128")
  set(CMAKE_EXE_LINKER_FLAGS_${brinebox_type}_INIT
      "-Wl,--thinlto-cache-dir=CMakeFiles/lto-cache,--thinlto-cache-policy=cache_size_bytes=256m,-mllvm=-inlinedefault-threshold=200")
endforeach()

# libc has the pthread calls either way, but they start no thread without the flag.
set(CMAKE_HAVE_LIBC_PTHREAD FALSE)
set(THREADS_PREFER_PTHREAD_FLAG TRUE)

if(BRINEBOX_INSTALL_PREFIX)
  set(CMAKE_INSTALL_PREFIX "${BRINEBOX_INSTALL_PREFIX}" CACHE PATH "")
endif()

# This computer's own libraries are of no use to a game. Others built for Brinebox are found under
# `brinebox build --prefix`, or CMAKE_PREFIX_PATH.
list(APPEND CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH} ${BRINEBOX_PREFIXES})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${BRINEBOX_PKG_CONFIG_LIBDIR}")

# Where a project fetches the source of a port that has a stand-in for it, it gets that.
foreach(brinebox_prefix ${BRINEBOX_PREFIXES})
  file(GLOB brinebox_stand_ins "${brinebox_prefix}/share/stand-ins/*")
  foreach(brinebox_stand_in ${brinebox_stand_ins})
    get_filename_component(brinebox_port "${brinebox_stand_in}" NAME)
    string(TOUPPER ${brinebox_port} brinebox_port)
    set(FETCHCONTENT_SOURCE_DIR_${brinebox_port} "${brinebox_stand_in}")
  endforeach()
endforeach()
