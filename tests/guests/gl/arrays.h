/* Vertices and indices in the game's memory, and buffers that it maps. */

typedef struct vertex {
    GLfloat place[2];
    uint8_t color[4];
} vertex;

/* Makes three vertices a triangle that covers the viewport. */
static void paint(vertex *three, uint32_t color) {
    for (int i = 0; i < 3; i++) {
        three[i] = (vertex){{cover[2 * i], cover[2 * i + 1]}, {color >> 24, color >> 16, color >> 8, color}};
    }
}

static void point_at(const vertex *vertices) {
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(vertex), vertices);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(vertex), (const char *)vertices + 8);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
}

static void client_arrays(void) {
    static vertex many[70000];
    paint(many, RED), paint(many + 100, GREEN), paint(many + 253, BLUE), paint(many + 65533, GREEN);
    use_colors();
    point_at(many);
    /* One that the program does not read may point anywhere. */
    glVertexAttribPointer(5, 4, GL_FLOAT, GL_FALSE, 0, (void *)0xfffffff0);
    glEnableVertexAttribArray(5);
    glEnableVertexAttribArray(6);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    EXPECT(pixel(4, 4), RED);
    glDrawArrays(GL_TRIANGLES, 100, 3);
    EXPECT(pixel(4, 4), GREEN);

    /* The largest index of a type is a vertex like any other. */
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, (uint8_t[]){253, 254, 255});
    EXPECT(pixel(4, 4), BLUE);
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, (uint16_t[]){0, 1, 2, 65533, 65534, 65535});
    EXPECT(pixel(4, 4), GREEN);
    glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    glDrawElements(GL_TRIANGLES, 5, GL_UNSIGNED_SHORT, (uint16_t[]){100, 65535, 253, 254, 255});
    EXPECT(pixel(4, 4), BLUE);

    new_buffer(GL_ELEMENT_ARRAY_BUFFER, 12, (uint16_t[]){0, 1, 2, 100, 101, 102});
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, (void *)6);
    EXPECT(pixel(4, 4), GREEN);
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 6, 6, (uint16_t[]){253, 254, 255});
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, (void *)6);
    EXPECT(pixel(4, 4), BLUE);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);

    /* Places from a buffer, and colours from memory. The game's binding is not disturbed. */
    GLuint places = new_buffer(GL_ARRAY_BUFFER, 300 * sizeof(vertex), many);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(vertex), NULL);
    glDrawArrays(GL_TRIANGLES, 100, 3);
    EXPECT(pixel(4, 4), GREEN);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, (uint32_t[]){253, 254, 255});
    EXPECT(pixel(4, 4), BLUE);
    EXPECT(integer(GL_ARRAY_BUFFER_BINDING), places);
    glBufferSubData(GL_ARRAY_BUFFER, 0, 3 * sizeof(vertex), many + 3);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    EXPECT(pixel(4, 4), BLUE);
}

static void the_largest_index_in_a_buffer(void) {
    static vertex many[65536];
    paint(many, RED), paint(many + 253, BLUE), paint(many + 65533, GREEN);
    use_colors();
    new_buffer(GL_ARRAY_BUFFER, sizeof many, many);
    point_at(NULL);
    new_buffer(GL_ELEMENT_ARRAY_BUFFER, 12, (uint16_t[]){0, 1, 2, 65533, 65534, 65535});
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL);
    EXPECT(pixel(4, 4), GREEN);
    glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL);
    EXPECT(pixel(4, 4), RED);
    glDisable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 3, (uint8_t[]){253, 254, 255}, GL_STATIC_DRAW);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, NULL);
    EXPECT(pixel(4, 4), BLUE);
}

static void arrays_that_webgl_cannot_read(void) {
    use_colors();
    static uint8_t wide[3 * 301 + 1];
    for (int i = 0; i < 3; i++) memcpy(wide + 1 + i * 301, cover + 2 * i, 8);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 301, wide + 1);
    glVertexAttribPointer(1, 3, GL_FIXED, GL_FALSE, 0, (GLfixed[]){0, 65536, 0, 0, 65536, 0, 0, 65536, 0});
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    EXPECT(pixel(4, 4), GREEN);

    glVertexAttribPointer(1, 3, GL_UNSIGNED_BYTE, GL_TRUE, 0, (uint8_t[]){255, 0, 0, 0, 0, 255});
    glVertexAttribDivisor(1, 2);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, 3);
    EXPECT(pixel(4, 4), BLUE);

    glDrawArrays(GL_TRIANGLES, 0x7ffffff0, 3);
    EXPECT(glGetError(), GL_INVALID_OPERATION);
}

static void vertex_numbers(void) {
    use_program("#version 300 es\nin vec2 place; flat out int id;"
                "void main() { id = gl_VertexID; gl_Position = vec4(place, 0, 1); }",
                "#version 300 es\nflat in int id; out lowp vec4 o; void main() { o = vec4(id < 9, id >= 9, 0, 1); }");
    vertex vertices[12];
    paint(vertices + 9, RED);
    point_at(vertices);
    glDrawArrays(GL_TRIANGLES, 9, 3);
    EXPECT(pixel(4, 4), GREEN);
}

static void mapping(void) {
    use_colors();
    vertex vertices[6];
    paint(vertices, RED), paint(vertices + 3, GREEN);
    new_buffer(GL_ARRAY_BUFFER, sizeof vertices, vertices);
    point_at(NULL);

    /* What is not written stays. */
    paint(glMapBufferRange(GL_ARRAY_BUFFER, 0, sizeof vertices, GL_MAP_WRITE_BIT), BLUE);
    EXPECT(glUnmapBuffer(GL_ARRAY_BUFFER), GL_TRUE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    EXPECT(pixel(4, 4), BLUE);
    glDrawArrays(GL_TRIANGLES, 3, 3);
    EXPECT(pixel(4, 4), GREEN);

    GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT;
    paint(glMapBufferRange(GL_ARRAY_BUFFER, 3 * sizeof(vertex), 3 * sizeof(vertex), access), RED);
    glFlushMappedBufferRange(GL_ARRAY_BUFFER, 0, 3 * sizeof(vertex));
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glDrawArrays(GL_TRIANGLES, 3, 3);
    EXPECT(pixel(4, 4), RED);

    /* Larger than a batch or a reply. */
    enum { WORDS = 600000 };
    static uint32_t words[WORDS];
    for (uint32_t i = 0; i < WORDS; i++) words[i] = i * 2654435761u;
    new_buffer(GL_COPY_READ_BUFFER, sizeof words, words);
    new_buffer(GL_COPY_WRITE_BUFFER, sizeof words + 4, NULL);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 4, sizeof words);
    const uint32_t *copied = glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, sizeof words + 4, GL_MAP_READ_BIT);
    EXPECT(copied[0], 0);
    EXPECT(memcmp(copied + 1, words, sizeof words), 0);
    glUnmapBuffer(GL_COPY_WRITE_BUFFER);

    new_buffer(GL_PIXEL_PACK_BUFFER, 8, NULL);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (void *)4);
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    EXPECT(glClientWaitSync(fence, 0, 0), GL_ALREADY_SIGNALED);
    EXPECT(__builtin_bswap32(*(uint32_t *)glMapBufferRange(GL_PIXEL_PACK_BUFFER, 4, 4, GL_MAP_READ_BIT)), RED);
}

static void deleted_buffers(void) {
    use_colors();
    vertex vertices[3];
    paint(vertices, GREEN);
    GLuint array, held[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    held[0] = new_buffer(GL_ARRAY_BUFFER, sizeof vertices, vertices);
    held[1] = new_buffer(GL_ELEMENT_ARRAY_BUFFER, 3, (uint8_t[]){0, 1, 2});
    point_at(NULL);
    glBindVertexArray(0);
    /* A vertex array that is not bound keeps them. */
    glDeleteBuffers(2, held);
    EXPECT(glIsBuffer(held[0]), GL_FALSE);
    new_buffer(GL_ARRAY_BUFFER, 4, NULL);
    glBindVertexArray(array);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, NULL);
    EXPECT(pixel(4, 4), GREEN);
}
