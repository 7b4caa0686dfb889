/* Transform feedback. */
#include "encoder.h"

void bb_glGenTransformFeedbacks(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, TRANSFORM_FEEDBACK, count, names);
}

GLboolean bb_glIsTransformFeedback(GLuint name) {
    return is_bound_object(TRANSFORM_FEEDBACK, name);
}

void bb_glBindTransformFeedback(GLenum target, GLuint name) {
    CONTEXT();
    REQUIRE(is_feedback_target(target), GL_INVALID_ENUM);
    feedback *f = name ? find(c, TRANSFORM_FEEDBACK, name) : &c->default_feedback;
    REQUIRE(f && (!c->feedback->is_active || c->feedback->is_paused), GL_INVALID_OPERATION);
    f->base.was_bound = true;
    put_bind_transform_feedback(c, target, wire_of(c->feedback = f));
    /* Drivers differ over whether this binding belongs to the object. */
    put_bind_buffer(c, GL_TRANSFORM_FEEDBACK_BUFFER, wire_of(*buffer_binding(c, GL_TRANSFORM_FEEDBACK_BUFFER)));
}

static void unbind(context *c, void *deleted) {
    if (c->feedback == deleted) bb_glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, 0);
}

void bb_glDeleteTransformFeedbacks(GLsizei count, const GLuint *names) {
    CONTEXT();
    for (GLsizei i = 0; i < count; i++) {
        const feedback *f = find(c, TRANSFORM_FEEDBACK, names[i]);
        REQUIRE(!f || !f->is_active, GL_INVALID_OPERATION);
    }
    delete_each(c, TRANSFORM_FEEDBACK, count, names, unbind);
}

void bb_glBeginTransformFeedback(GLenum mode) {
    CONTEXT();
    REQUIRE(is_feedback_primitive(mode), GL_INVALID_ENUM);
    REQUIRE(!c->feedback->is_active && c->program && c->program->linkage.varyings.count, GL_INVALID_OPERATION);
    GLuint needed = c->program->feedback_mode == GL_SEPARATE_ATTRIBS ? c->program->linkage.varyings.count : 1;
    for (GLuint i = 0; i < MIN(needed, MAX_FEEDBACK_BINDINGS); i++) {
        REQUIRE(c->feedback->bindings[i].buffer, GL_INVALID_OPERATION);
    }
    c->feedback->is_active = true;
    put_begin_transform_feedback(c, mode);
}

void bb_glEndTransformFeedback(void) {
    CONTEXT();
    REQUIRE(c->feedback->is_active, GL_INVALID_OPERATION);
    c->feedback->is_active = c->feedback->is_paused = false;
    put_end_transform_feedback(c);
}

void bb_glPauseTransformFeedback(void) {
    CONTEXT();
    REQUIRE(c->feedback->is_active && !c->feedback->is_paused, GL_INVALID_OPERATION);
    c->feedback->is_paused = true;
    put_pause_transform_feedback(c);
}

void bb_glResumeTransformFeedback(void) {
    CONTEXT();
    REQUIRE(c->feedback->is_paused, GL_INVALID_OPERATION);
    c->feedback->is_paused = false;
    put_resume_transform_feedback(c);
}
