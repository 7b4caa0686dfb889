/* Reads each picture named, in the manner of libpng 1.2. */
#include <png.h>

static void read_bytes(png_structp png, png_bytep bytes, png_size_t size) {
    if (fread(bytes, 1, size, png->io_ptr) != size) png_error(png, "cut short");
}

static void describe(const char *path) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, png_voidp_NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    if (setjmp(png->jmpbuf)) {
        printf("%s is broken\n", path);
    } else {
        png_set_read_fn(png, fopen(path, "rb"), read_bytes);
        png_set_gray_1_2_4_to_8(png);
        png_read_png(png, info, PNG_TRANSFORM_IDENTITY, png_voidp_NULL);
        printf("%u x %u, %d channels, red %d\n", info->width, info->height, info->channels,
               info->row_pointers[0][0]);
    }
    png_destroy_read_struct(&png, &info, png_infopp_NULL);
}

int main(int count, char **paths) {
    while (*++paths) describe(*paths);
}
