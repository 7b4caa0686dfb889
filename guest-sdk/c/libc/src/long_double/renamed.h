/* This folder builds wasi-libc's conversions again, with long double, under other names. They are
 * slow, as that type is emulated, so the linker's --wrap sends them only what the others abort at. */
#pragma once

#define vfprintf __brinebox_long_vfprintf
#define vfwprintf __brinebox_long_vfwprintf
#define vfscanf __brinebox_long_vfscanf
#define __floatscan __brinebox_long_floatscan
#define strtof __brinebox_long_strtof
#define strtod __brinebox_long_strtod
#define wcstof __brinebox_long_wcstof
#define wcstod __brinebox_long_wcstod
#define strtold __wrap_strtold
#define wcstold __wrap_wcstold
