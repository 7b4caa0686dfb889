/* Pictures that must be the same on every driver. */

static void cover(const char *what) {
    glDrawArrays(GL_TRIANGLES, 0, 3);
    print_pixels(what);
}

static GLuint new_texture(GLenum target) {
    GLuint texture = new_object(glGenTextures);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

static void texture_formats(void) {
    static const GLenum formats[][3] = {
        {GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE},
        {GL_RGB, GL_RGB, GL_UNSIGNED_BYTE},
        {GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
        {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
        {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1},
        {GL_LUMINANCE, GL_LUMINANCE, GL_UNSIGNED_BYTE},
        {GL_LUMINANCE_ALPHA, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE},
        {GL_ALPHA, GL_ALPHA, GL_UNSIGNED_BYTE},
        {GL_RG8_SNORM, GL_RG, GL_BYTE},
        {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE},
        {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
        {GL_R32F, GL_RED, GL_FLOAT},
        {GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV},
    };
    glUseProgram(link_program(VERTEX, TEXTURED));
    cover("no texture");
    for (size_t at = 0; at < LENGTH(formats); at++) {
        const GLenum *format = formats[at];
        printf("format %#x %#x\n", format[0], format[2]);
        new_texture(GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, format[0], 4, 4, 0, format[1], format[2], NULL);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 3, 3, format[1], format[2], noise);
        cover("part given, and the rest zeros");
    }
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB8_ETC2, 8, 8, 0, 32, noise);
    cover("ETC2");
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, 0x83F3, 8, 8, 0, 64, noise);
    cover("DXT5");
}

static void pixel_buffers_and_layers(void) {
    glUseProgram(link_program(VERTEX, ES3 "uniform highp sampler2DArray image; out vec4 result;"
                                          "void main() { result = texture(image, vec3(gl_FragCoord.xy / 8., 1)); }"));
    GLuint buffer = new_object(glGenBuffers);
    new_texture(GL_TEXTURE_2D_ARRAY);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 6);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 2);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, 3);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGB8, 4, 4, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, noise);
    cover("layers from memory");
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, sizeof noise, noise, GL_STATIC_DRAW);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGB8, 4, 4, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, AT(5));
    cover("layers from a buffer");
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glPixelStorei(GL_PACK_ROW_LENGTH, 12);
    glPixelStorei(GL_PACK_SKIP_ROWS, 8);
    TRY(glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, (void *)8));
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glPixelStorei(GL_PACK_SKIP_ROWS, 0);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 1, 4, 4, 1, GL_RGB, GL_UNSIGNED_BYTE, AT(0));
    cover("layers from what was read into the buffer");
}

static void new_storage(void) {
    print_pixels("a new context");
    glBindFramebuffer(GL_FRAMEBUFFER, new_object(glGenFramebuffers));
    for (int round = 0; round < 2; round++) {
        GLuint renderbuffer = new_renderbuffer(0, GL_RGBA8, SIDE / 2);
        attach(GL_COLOR_ATTACHMENT0, renderbuffer);
        print_pixels("a new renderbuffer");
        glClearColor(1, 0.5, 0.25, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        print_pixels("a renderbuffer, and what lies beyond it");
        glDeleteRenderbuffers(1, &renderbuffer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    new_texture(GL_TEXTURE_2D);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, SIDE, SIDE, 0);
    glUseProgram(link_program(VERTEX, TEXTURED));
    cover("a copy from partly outside");
    bb_gl_resize(bb_gl_current(), SIDE, SIDE + 1);
    print_pixels("resized");
}

static void multisampling_and_blits(void) {
    glBindFramebuffer(GL_FRAMEBUFFER, new_object(glGenFramebuffers));
    attach(GL_COLOR_ATTACHMENT0, new_renderbuffer(4, GL_RGBA8, SIDE));
    glUseProgram(link_program(VERTEX, TEXTURED));
    new_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    TRY(glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST));
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    print_pixels("resolved");
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 1);
    cover("a generated level");
}

static void client_arrays_in_es_2(void) {
    GLuint program = assemble("attribute vec4 corner, colour; varying vec4 tint;"
                              "void main() { gl_Position = corner; tint = colour; }",
                              "varying mediump vec4 tint; void main() { gl_FragColor = tint; }");
    glBindAttribLocation(program, 3, "corner");
    glBindAttribLocation(program, 1, "colour");
    glLinkProgram(program);
    glUseProgram(program);
    glVertexAttribPointer(3, 2, GL_BYTE, GL_FALSE, 0, (const int8_t[]){-1, -1, 1, -1, -1, 1, 1, 1});
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, noise);
    glEnableVertexAttribArray(3);
    glEnableVertexAttribArray(1);
    glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, (const uint8_t[]){0, 1, 2, 3});
    print_pixels("shaded");
}

static void run_scenes(void) {
    PART(texture_formats), PART(pixel_buffers_and_layers), PART(new_storage);
    PART(multisampling_and_blits), PART(client_arrays_in_es_2);
}
