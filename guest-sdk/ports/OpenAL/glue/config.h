/* What OpenAL Soft's CMake project would write. An option that is left out is off. */
#define FORCE_ALIGN
