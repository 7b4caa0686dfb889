#include "encoder.h"

/* The two kinds of occlusion query cannot run at once. */
static query **active(context *c, GLenum target) {
    return &c->queries[target == GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN];
}

void bb_glGenQueries(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, QUERY, count, names);
}

GLboolean bb_glIsQuery(GLuint name) {
    return is_bound_object(QUERY, name);
}

static void end_if_active(context *c, void *deleted) {
    query *q = deleted;
    if (*active(c, q->target) == q) bb_glEndQuery(q->target);
}

void bb_glDeleteQueries(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, QUERY, count, names, end_if_active);
}

void bb_glBeginQuery(GLenum target, GLuint name) {
    CONTEXT();
    REQUIRE(is_query_target(target), GL_INVALID_ENUM);
    query *q = find(c, QUERY, name);
    REQUIRE(q && !*active(c, target) && (!q->target || q->target == target), GL_INVALID_OPERATION);
    q->target = target, q->base.was_bound = true, q->has_result = false;
    put_begin_query(c, target, wire_of(*active(c, target) = q));
}

void bb_glEndQuery(GLenum target) {
    CONTEXT();
    REQUIRE(is_query_target(target), GL_INVALID_ENUM);
    REQUIRE(*active(c, target) && (*active(c, target))->target == target, GL_INVALID_OPERATION);
    *active(c, target) = NULL;
    put_end_query(c, target);
}

void bb_glGetQueryiv(GLenum target, GLenum pname, GLint *value) {
    CONTEXT();
    REQUIRE(is_query_target(target) && pname == GL_CURRENT_QUERY, GL_INVALID_ENUM);
    const query *q = *active(c, target);
    *value = q && q->target == target ? name_of(q) : 0;
}

void bb_glGetQueryObjectuiv(GLuint name, GLenum pname, GLuint *value) {
    CONTEXT();
    query *q = find(c, QUERY, name);
    REQUIRE(q && q->target && *active(c, q->target) != q, GL_INVALID_OPERATION);
    REQUIRE(pname == GL_QUERY_RESULT || pname == GL_QUERY_RESULT_AVAILABLE, GL_INVALID_ENUM);
    if (!q->has_result) {
        put_get_query_object(c, q->base.wire, pname == GL_QUERY_RESULT);
        reply r = ask(c);
        /* A game that waits for a lost context's result must not wait for ever. */
        q->has_result = !r.count || next_word(&r);
        q->result = next_word(&r);
    }
    *value = pname == GL_QUERY_RESULT ? q->result : q->has_result;
}
