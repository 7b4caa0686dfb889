/* What libpng 1.2's png.h had and later ones dropped, so that games written for it compile. */
#if !defined BRINEBOX_PNG_1_2_H && !defined PNGPRIV_H
#define BRINEBOX_PNG_1_2_H

#include <string.h>

/* As zlib.h, which it included, has them. */
#define Z_NO_COMPRESSION 0
#define Z_BEST_SPEED 1
#define Z_BEST_COMPRESSION 9
#define Z_DEFAULT_COMPRESSION (-1)
#define Z_DEFAULT_STRATEGY 0

/* Many games define these themselves. */
#ifndef int_p_NULL
#define int_p_NULL NULL
#endif
#ifndef png_bytep_NULL
#define png_bytep_NULL NULL
#endif
#ifndef png_bytepp_NULL
#define png_bytepp_NULL NULL
#endif
#ifndef png_error_ptr_NULL
#define png_error_ptr_NULL NULL
#endif
#ifndef png_flush_ptr_NULL
#define png_flush_ptr_NULL NULL
#endif
#ifndef png_infopp_NULL
#define png_infopp_NULL NULL
#endif
#ifndef png_voidp_NULL
#define png_voidp_NULL NULL
#endif
#ifndef png_set_gray_1_2_4_to_8
#define png_set_gray_1_2_4_to_8 png_set_expand_gray_1_2_4_to_8
#endif

/* The start of the library's own structure. */
struct png_struct_def {
    jmp_buf jmpbuf;
    void *private_jump_state[3];
    png_error_ptr error_fn, warning_fn;
    png_voidp error_ptr;
    png_rw_ptr write_data_fn, read_data_fn;
    png_voidp io_ptr;
};

typedef struct {
    png_fixed_point coordinates[8];
} png_xy;

#define PNGPRIV_H
#include "pnginfo.h"
#undef PNGPRIV_H

#endif
