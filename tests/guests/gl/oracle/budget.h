/* The budget of 2 GiB has room for seven things of 256 MiB, and for no more until one is really gone. */

static GLuint large_texture(void) {
    GLuint texture = new_object(glGenTextures);
    glBindTexture(GL_TEXTURE_2D, texture);
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 8192, 8192, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL));
    return texture;
}

static GLuint large_buffer(void) {
    GLuint buffer = new_object(glGenBuffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    TRY(glBufferData(GL_ARRAY_BUFFER, 256 << 20, NULL, GL_STATIC_DRAW));
    return buffer;
}

static void budget(void) {
    GLuint framebuffer = new_object(glGenFramebuffers), array = new_object(glGenVertexArrays);
    GLuint buffer = large_buffer(), texture = large_texture();
    glBindVertexArray(array);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, 0);
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    for (int count = 2; count < 7; count++) large_texture();

    /* A call that fails frees nothing, and nor does deleting what is held. */
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_FLOAT, NULL));
    glDeleteTextures(1, &texture);
    glDeleteBuffers(1, &buffer);
    large_texture();
    large_buffer();
    TRY(new_renderbuffer(4, GL_RGBA8, 4096));

    glDeleteFramebuffers(1, &framebuffer);
    large_texture();
    large_texture();
    glDeleteVertexArrays(1, &array);
    large_texture();
}
