/* Calls in a random order, on a few objects. At most one argument of a call is bad in itself.
 *
 * It keeps clear of what a driver may decide: edges, filtering, vertices past a buffer's end, and
 * colour targets with fewer than 8 bits. It also keeps clear of two places where a driver strays from
 * the specification: Mesa draws to a level below a texture's base, and Chromium will not clear a
 * framebuffer that has integers in a buffer that is turned off. */

#define POOL 3
#define BUFFER_BYTES 1024

static uint64_t random_state;
static int call_count;
/* How many more arguments that can be bad will be good. */
static int until_fault;

static uint32_t below(uint32_t end) {
    random_state = random_state * 6364136223846793005 + 1442695040888963407;
    return (random_state >> 33) % end;
}

static bool is_fault_due(void) { return until_fault-- == 0; }

static int noted(int value) {
    printf("%#x ", value);
    return value;
}

#define CHOICE(...) ((const int[]){__VA_ARGS__})[below(LENGTH(((const int[]){__VA_ARGS__})))]
#define ONE_OF(...) noted(CHOICE(__VA_ARGS__))
#define BAD_OR(bad, ...) noted(is_fault_due() ? (bad) : CHOICE(__VA_ARGS__))
#define ENUM(...) BAD_OR(0x1234, __VA_ARGS__)
#define SIZE(...) BAD_OR(-1, __VA_ARGS__)
#define SHARE() (ONE_OF(0, 1, 2, 3, 4) / 4.0f)
#define FROM(pool) pool[ONE_OF(0, 1, 2)]
#define FROM_OR_NONE(pool) (ONE_OF(0, 1, 1, 1) ? FROM(pool) : 0)
#define COMPARISON() ENUM(GL_LESS, GL_LEQUAL, GL_ALWAYS, GL_ALWAYS, GL_NOTEQUAL)
#define FACTOR() ENUM(GL_ONE, GL_ZERO, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_COLOR, GL_CONSTANT_COLOR)
#define CAPABILITY() ENUM(GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_CULL_FACE)
#define RECTANGLE() ONE_OF(0, 0, 2), ONE_OF(0, 0, 3), SIZE(2, 4, SIDE), SIZE(2, 4, SIDE)
#define POINT() ENUM(GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_DEPTH_STENCIL_ATTACHMENT)
#define BITS() BAD_OR(1, GL_COLOR_BUFFER_BIT, GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT)

static struct {
    GLuint buffers[POOL], arrays[POOL], textures[POOL], samplers[POOL], renderbuffers[POOL];
    GLuint framebuffers[POOL], programs[POOL], indices, current;
} pool;

static void fill_buffer(GLuint buffer) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, BUFFER_BYTES, noise + below(64), GL_STATIC_DRAW);
}

static void fill_pool(void) {
    const char *fragments[] = {FLAT, TEXTURED, FROM_BLOCK};
    pool.indices = new_object(glGenBuffers);
    for (int at = 0; at < POOL; at++) {
        glBindVertexArray(pool.arrays[at] = new_object(glGenVertexArrays));
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pool.indices);
        fill_buffer(pool.buffers[at] = new_object(glGenBuffers));
        glVertexAttribPointer(0, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, 0);
        glBindTexture(GL_TEXTURE_2D, pool.textures[at] = new_object(glGenTextures));
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise + at);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        pool.samplers[at] = new_object(glGenSamplers);
        glSamplerParameteri(pool.samplers[at], GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glSamplerParameteri(pool.samplers[at], GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, pool.framebuffers[at] = new_object(glGenFramebuffers));
        attach(GL_COLOR_ATTACHMENT0, pool.renderbuffers[at] = new_renderbuffer(0, GL_RGBA8, SIDE));
        pool.programs[at] = link_program(VERTEX, fragments[at]);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 12, (const uint16_t[]){0, 1, 2, 3, 4, 5}, GL_STATIC_DRAW);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glUseProgram(pool.current = pool.programs[0]);
    print_errors("fill_pool()");
}

static void state_call(void) {
    switch (below(12)) {
    case 0: return TRY(glEnable(CAPABILITY()));
    case 1: return TRY(glDisable(CAPABILITY()));
    case 2: return TRY(glBlendFuncSeparate(FACTOR(), FACTOR(), FACTOR(), FACTOR()));
    case 3: return TRY(glBlendEquation(ENUM(GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_MAX)));
    case 4: return TRY(glBlendColor(SHARE(), SHARE(), SHARE(), SHARE()));
    case 5: return TRY(glClearColor(SHARE(), SHARE(), SHARE(), SHARE()));
    case 6: return TRY(glColorMask(ONE_OF(0, 1, 1), 1, ONE_OF(0, 1, 1), ONE_OF(0, 1, 1)));
    case 7: return TRY(glDepthFunc(COMPARISON()));
    case 8: return TRY(glStencilFunc(COMPARISON(), ONE_OF(0, 1, 2), 0xff));
    case 9: return TRY(glStencilOp(GL_KEEP, ENUM(GL_KEEP, GL_INVERT), ENUM(GL_KEEP, GL_REPLACE, GL_INCR)));
    case 10: return TRY(glScissor(RECTANGLE()));
    default: return TRY(glViewport(RECTANGLE()));
    }
}

static void vertex_call(void) {
    switch (below(10)) {
    case 0: return TRY(glBindVertexArray(FROM(pool.arrays)));
    case 1: return TRY(glBindBuffer(ENUM(GL_ARRAY_BUFFER, GL_COPY_READ_BUFFER), FROM(pool.buffers)));
    case 2: return TRY(glBufferSubData(ENUM(GL_ARRAY_BUFFER), SIZE(0, 4, 1020), SIZE(0, 16), noise + below(64)));
    case 3: return TRY(glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, SIZE(0, 64), SIZE(0, 4), SIZE(32)));
    case 4: return TRY(glEnableVertexAttribArray(BAD_OR(16, 0)));
    case 5: return TRY(glDisableVertexAttribArray(BAD_OR(16, 0)));
    case 6: return TRY(glVertexAttrib4f(BAD_OR(16, 0), SHARE(), SHARE(), SHARE(), SHARE()));
    case 7: return TRY(glVertexAttribDivisor(BAD_OR(16, 0), ONE_OF(0, 1)));
    case 8: return TRY(glBindBufferRange(ENUM(GL_UNIFORM_BUFFER), 0, FROM(pool.buffers), SIZE(0, 256), SIZE(16, 32)));
    default:
        return TRY(glVertexAttribPointer(0, BAD_OR(5, 1, 3, 4), ENUM(GL_FLOAT, GL_UNSIGNED_BYTE, GL_SHORT), GL_TRUE,
                                         BAD_OR(256, 0, 16, 32), AT(ONE_OF(0, 1, 2, 4, 8))));
    }
}

static void texture_call(void) {
    static const GLenum formats[][3] = {
        {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
        {GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE},
        {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE},
        {GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
        {GL_RGBA8UI, GL_RGBA_INTEGER, GL_UNSIGNED_BYTE},
    };
    const GLenum *format = formats[ONE_OF(0, 0, 1, 2, 3, 4)];
    int side = ONE_OF(4, SIDE, SIDE);
    switch (below(9)) {
    case 0: return TRY(glBindTexture(ENUM(GL_TEXTURE_2D), FROM(pool.textures)));
    case 1: return TRY(glBindSampler(BAD_OR(1000, 0), FROM_OR_NONE(pool.samplers)));
    case 2:
    case 3:
        return TRY(glTexImage2D(ENUM(GL_TEXTURE_2D), SIZE(0, 0, 1), format[0], SIZE(side), side, 0, ENUM(format[1]),
                                ENUM(format[2]), ONE_OF(0, 1, 1) ? noise + below(64) : NULL));
    case 4:
        return TRY(glTexSubImage2D(GL_TEXTURE_2D, SIZE(0), 1, 2, SIZE(2), 2, format[1], format[2], noise + below(64)));
    case 5: return TRY(glTexStorage2D(GL_TEXTURE_2D, SIZE(1, 2), ENUM(GL_RGBA8), side, side));
    case 6: return TRY(glTexParameteri(GL_TEXTURE_2D, ENUM(GL_TEXTURE_BASE_LEVEL), SIZE(0)));
    case 7: return TRY(glCopyTexSubImage2D(ENUM(GL_TEXTURE_2D), 0, 0, 0, ONE_OF(0, 3), 1, SIZE(2), 2));
    default: return TRY(glPixelStorei(ENUM(GL_UNPACK_ALIGNMENT), BAD_OR(3, 1, 4, 8)));
    }
}

static void framebuffer_call(void) {
    GLenum target = ONE_OF(GL_FRAMEBUFFER, GL_FRAMEBUFFER, GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER);
    GLuint *doomed = &FROM(pool.renderbuffers);
    switch (below(10)) {
    case 0:
    case 1: return TRY(glBindFramebuffer(ENUM(target), ONE_OF(0, 1) ? FROM(pool.framebuffers) : 0));
    case 2: return TRY(glFramebufferTexture2D(target, POINT(), GL_TEXTURE_2D, FROM_OR_NONE(pool.textures), 0));
    case 3: return TRY(glFramebufferRenderbuffer(target, POINT(), GL_RENDERBUFFER, FROM_OR_NONE(pool.renderbuffers)));
    case 4: return TRY(glBindRenderbuffer(ENUM(GL_RENDERBUFFER), FROM(pool.renderbuffers)));
    case 5: return TRY(glRenderbufferStorage(GL_RENDERBUFFER, ENUM(GL_RGBA8, GL_DEPTH24_STENCIL8), SIZE(SIDE), SIDE));
    case 6: return SHOW(glCheckFramebufferStatus(ENUM(target)) == GL_FRAMEBUFFER_COMPLETE);
    case 7: return TRY(glReadBuffer(ENUM(GL_BACK, GL_COLOR_ATTACHMENT0)));
    case 8: return TRY(glDrawBuffers(1, (GLenum[]){ENUM(GL_BACK, GL_COLOR_ATTACHMENT0)}));
    default: return TRY((glDeleteRenderbuffers(1, doomed), *doomed = new_renderbuffer(0, GL_RGBA8, SIDE)));
    }
}

static void drawing_call(void) {
    switch (below(9)) {
    case 0: return TRY(glUseProgram(pool.current = FROM(pool.programs)));
    case 1: return TRY(glUniform1f(glGetUniformLocation(pool.current, "depth"), SHARE() / 2));
    case 2: return TRY(glUniform4f(glGetUniformLocation(pool.current, "added[1]"), SHARE(), SHARE(), 0, SHARE()));
    case 3: return TRY(glClear(BITS()));
    case 4: return TRY(glBlitFramebuffer(0, 0, 4, 4, 4, 2, 8, 6, BITS(), ENUM(GL_NEAREST)));
    case 5: return TRY(glDrawElements(ENUM(GL_TRIANGLES), SIZE(3, 6), ENUM(GL_UNSIGNED_SHORT), AT(ONE_OF(0, 6))));
    case 6: return TRY(glDrawArraysInstanced(ENUM(GL_TRIANGLES), SIZE(0, 3), SIZE(3), SIZE(0, 1, 2)));
    case 7: return TRY(glDrawArrays(ENUM(GL_TRIANGLES), SIZE(0, 3), SIZE(3, 6)));
    default: return print_pixels("glReadPixels");
    }
}

static void random_calls(void) {
    void (*const kinds[])(void) = {state_call, vertex_call, texture_call, framebuffer_call, drawing_call, drawing_call};
    fill_pool();
    for (int call = 0; call < call_count; call++) {
        until_fault = below(16);
        kinds[below(LENGTH(kinds))]();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    print_pixels("the end");
}
