/* Textures, framebuffers and the pixel store. */

static void use_texture(void) {
    use_program(PLACED, "uniform sampler2D picture; varying mediump vec2 at;"
                        "void main() { gl_FragColor = texture2D(picture, at); }");
}

static void bind_unfiltered(GLuint name) {
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static void fill_texture(GLuint name, uint32_t color) {
    bind_unfiltered(name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, (uint32_t[]){__builtin_bswap32(color)});
}

static void names_that_the_game_picks(void) {
    use_texture();
    fill_texture(0, RED), fill_texture(1, GREEN), fill_texture(0xfedcba98, BLUE);
    GLuint generated;
    glGenTextures(1, &generated);
    EXPECT(generated > 1, true);
    draw_cover();
    EXPECT(pixel(4, 4), BLUE);
    glBindTexture(GL_TEXTURE_2D, 1);
    draw_cover();
    EXPECT(pixel(4, 4), GREEN);
    glDeleteTextures(1, (GLuint[]){1});
    EXPECT(integer(GL_TEXTURE_BINDING_2D), 0);
    draw_cover();
    EXPECT(pixel(4, 4), RED);
}

static void the_pixel_store(void) {
    use_texture();
    bind_unfiltered(1);
    /* Rows of three pixels take twelve bytes. The part is the last two pixels of the last two rows. */
    uint8_t rows[3][12] = {{0}, {0, 0, 0, 255, 0, 0, 0, 255, 0}, {0, 0, 0, 0, 0, 255, 255, 0, 0}};
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 1);
    for (int from_buffer = 0; from_buffer < 2; from_buffer++) {
        if (from_buffer) new_buffer(GL_PIXEL_UNPACK_BUFFER, sizeof rows, rows);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, from_buffer ? NULL : rows);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_cover();
        EXPECT(pixel(0, 0), RED);
        EXPECT(pixel(7, 0), GREEN);
        EXPECT(pixel(0, 7), BLUE);
    }

    uint32_t read[6] = {1, 1, 1, 1, 1, 1};
    glPixelStorei(GL_PACK_ROW_LENGTH, 3);
    glPixelStorei(GL_PACK_SKIP_PIXELS, 1);
    glReadPixels(3, 3, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, read);
    EXPECT(read[0] + read[3], 2);
    EXPECT(__builtin_bswap32(read[2]), GREEN);
    EXPECT(__builtin_bswap32(read[4]), BLUE);
}

static void large_images(void) {
    enum { WIDTH = 700, HEIGHT = 500 };
    static uint32_t given[WIDTH * HEIGHT], read[WIDTH * HEIGHT];
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) given[i] = i * 2654435761u;
    bind_unfiltered(1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, WIDTH, HEIGHT, 0, GL_RGBA, GL_UNSIGNED_BYTE, given);
    glBindFramebuffer(GL_FRAMEBUFFER, 1);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, 0);
    EXPECT(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, read);
    EXPECT(memcmp(given, read, sizeof read), 0);

    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 4, 4, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, NULL);
    EXPECT(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE, false);
}

static void the_spellings_of_version_2(void) {
    use_texture();
    bind_unfiltered(1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_HALF_FLOAT_OES, (uint16_t[]){0, 0x3c00, 0, 0x3c00});
    draw_cover();
    EXPECT(pixel(4, 4), GREEN);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 1, 0, GL_LUMINANCE, GL_FLOAT, (GLfloat[]){0, 0.2f});
    draw_cover();
    EXPECT(pixel(7, 4), 0x333333ff);

    glBindTexture(GL_TEXTURE_2D, 2);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 4, 4, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
    glBindFramebuffer(GL_FRAMEBUFFER, 1);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 2, 0);
    glClear(GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    draw_cover();
    EXPECT(pixel(4, 4) >> 24, 0xff);
}
