/* Data is copied into the stream, and answers come out of it in order. So no game can tell a fence
 * that is signalled at once from a real one, but for the time that it saves. */
#include "encoder.h"

static object *find_fence(context *c, GLsync sync) {
    object *fence = find(c, FENCE, (uintptr_t)sync);
    REQUIRE(fence, GL_INVALID_VALUE, NULL);
    return fence;
}

GLsync bb_glFenceSync(GLenum condition, GLbitfield flags) {
    CONTEXT(NULL);
    REQUIRE(condition == GL_SYNC_GPU_COMMANDS_COMPLETE, GL_INVALID_ENUM, NULL);
    REQUIRE(!flags, GL_INVALID_VALUE, NULL);
    return (GLsync)(uintptr_t)name_of(new_object(c, FENCE, 0));
}

GLboolean bb_glIsSync(GLsync sync) {
    CONTEXT(GL_FALSE);
    return find(c, FENCE, (uintptr_t)sync) != NULL;
}

void bb_glDeleteSync(GLsync sync) {
    CONTEXT();
    object *fence = sync ? find_fence(c, sync) : NULL;
    if (fence) delete_object(c, fence);
}

GLenum bb_glClientWaitSync(GLsync sync, GLbitfield flags, GLuint64 timeout) {
    CONTEXT(GL_WAIT_FAILED);
    REQUIRE(!(flags & ~GL_SYNC_FLUSH_COMMANDS_BIT), GL_INVALID_VALUE, GL_WAIT_FAILED);
    return find_fence(c, sync) ? GL_ALREADY_SIGNALED : GL_WAIT_FAILED;
}

void bb_glWaitSync(GLsync sync, GLbitfield flags, GLuint64 timeout) {
    CONTEXT();
    REQUIRE(!flags && timeout == GL_TIMEOUT_IGNORED, GL_INVALID_VALUE);
    find_fence(c, sync);
}

void bb_glGetSynciv(GLsync sync, GLenum pname, GLsizei capacity, GLsizei *length, GLint *values) {
    CONTEXT();
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    if (!find_fence(c, sync)) return;
    GLint value;
    switch (pname) {
    case GL_OBJECT_TYPE: value = GL_SYNC_FENCE; break;
    case GL_SYNC_STATUS: value = GL_SIGNALED; break;
    case GL_SYNC_CONDITION: value = GL_SYNC_GPU_COMMANDS_COMPLETE; break;
    case GL_SYNC_FLAGS: value = 0; break;
    default: UNKNOWN(pname);
    }
    if (capacity) *values = value;
    if (length) *length = capacity > 0;
}
