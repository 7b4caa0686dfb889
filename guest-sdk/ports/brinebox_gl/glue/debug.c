/* GL_KHR_debug's messages and groups. */
#include <stdio.h>

#include "encoder.h"

#define MAX_MESSAGE_LENGTH 1024
#define MAX_LOGGED 16
#define MAX_GROUPS 64

typedef struct message {
    GLenum source, type, severity;
    GLuint id;
    char *text;
} message;

/* One call of glDebugMessageControl. The latest that matches a message decides. */
typedef struct rule {
    struct rule *earlier;
    message pattern;
    bool has_id, is_enabled;
    int depth;
} rule;

struct debug {
    GLDEBUGPROCKHR callback;
    const void *user;
    rule *rules;
    message log[MAX_LOGGED], groups[MAX_GROUPS];
    int logged, depth;
};

/* It cannot use `allocate`, whose failure would be reported through it. */
static struct debug *debug_of(context *c) {
    return c->debug ? c->debug : (c->debug = calloc(1, sizeof *c->debug));
}

#define DEBUG(...)                     \
    CONTEXT(__VA_ARGS__);              \
    struct debug *d = debug_of(c);     \
    if (!d) return __VA_ARGS__

static bool is_source(GLenum source) {
    return source >= GL_DEBUG_SOURCE_API_KHR && source <= GL_DEBUG_SOURCE_OTHER_KHR;
}

static bool is_games_source(GLenum source) {
    return source == GL_DEBUG_SOURCE_APPLICATION_KHR || source == GL_DEBUG_SOURCE_THIRD_PARTY_KHR;
}

static bool is_type(GLenum type) {
    return (type >= GL_DEBUG_TYPE_ERROR_KHR && type <= GL_DEBUG_TYPE_OTHER_KHR)
           || (type >= GL_DEBUG_TYPE_MARKER_KHR && type <= GL_DEBUG_TYPE_POP_GROUP_KHR);
}

static bool is_severity(GLenum severity) {
    return (severity >= GL_DEBUG_SEVERITY_HIGH_KHR && severity <= GL_DEBUG_SEVERITY_LOW_KHR)
           || severity == GL_DEBUG_SEVERITY_NOTIFICATION_KHR;
}

static bool matches(GLenum pattern, GLenum value) {
    return pattern == GL_DONT_CARE || pattern == value;
}

static bool is_wanted(const struct debug *d, message m) {
    for (const rule *r = d->rules; r; r = r->earlier) {
        if (matches(r->pattern.source, m.source) && matches(r->pattern.type, m.type)
            && matches(r->pattern.severity, m.severity) && (!r->has_id || r->pattern.id == m.id)) {
            return r->is_enabled;
        }
    }
    return m.severity != GL_DEBUG_SEVERITY_LOW_KHR;
}

static void say(context *c, message m) {
    struct debug *d = debug_of(c);
    if (!d || !m.text || !c->debug_output || !is_wanted(d, m)) return;
    if (d->callback) {
        d->callback(m.source, m.type, m.id, m.severity, strlen(m.text), m.text, d->user);
    } else if (d->logged < MAX_LOGGED && (m.text = strdup(m.text))) {
        d->log[d->logged++] = m;
    }
}

void report_error(context *c, GLenum error, const char *function, const char *unmet) {
    static const char *const names[] = {
        "INVALID_ENUM", "INVALID_VALUE", "INVALID_OPERATION", "STACK_OVERFLOW", "STACK_UNDERFLOW", "OUT_OF_MEMORY",
        "INVALID_FRAMEBUFFER_OPERATION", "CONTEXT_LOST",
    };
    char text[MAX_MESSAGE_LENGTH];
    const char *name = names[(error - FIRST_ERROR) % COUNT(names)];
    if (function) {
        snprintf(text, sizeof text, "GL_%s in %s, which needs: %s", name, function + 3 * !strncmp(function, "bb_", 3), unmet);
    } else {
        snprintf(text, sizeof text, "GL_%s from the driver, for an earlier call", name);
    }
    say(c, (message){GL_DEBUG_SOURCE_API_KHR, GL_DEBUG_TYPE_ERROR_KHR, GL_DEBUG_SEVERITY_HIGH_KHR, error, text});
}

static void drop_rules_from(struct debug *d, int depth) {
    for (rule *r; (r = d->rules) && r->depth >= depth; free(r)) d->rules = r->earlier;
}

void free_debug(context *c) {
    struct debug *d = c->debug;
    if (!d) return;
    drop_rules_from(d, 0);
    while (d->logged) free(d->log[--d->logged].text);
    while (d->depth) free(d->groups[--d->depth].text);
    free(d);
}

GLint debug_state(context *c, GLenum pname) {
    const struct debug *d = c->debug;
    switch (pname) {
    case GL_MAX_DEBUG_MESSAGE_LENGTH_KHR: return MAX_MESSAGE_LENGTH;
    case GL_MAX_DEBUG_LOGGED_MESSAGES_KHR: return MAX_LOGGED;
    case GL_MAX_DEBUG_GROUP_STACK_DEPTH_KHR: return MAX_GROUPS;
    case GL_MAX_LABEL_LENGTH_KHR: return MAX_LABEL_LENGTH;
    case GL_DEBUG_LOGGED_MESSAGES_KHR: return d ? d->logged : 0;
    case GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH_KHR: return d && d->logged ? strlen(d->log->text) + 1 : 0;
    case GL_DEBUG_GROUP_STACK_DEPTH_KHR: return d ? d->depth + 1 : 1;
    default: return -1;
    }
}

void bb_glDebugMessageCallbackKHR(GLDEBUGPROCKHR callback, const void *user) {
    DEBUG();
    d->callback = callback, d->user = user;
}

void bb_glGetPointervKHR(GLenum pname, void **pointer) {
    DEBUG();
    REQUIRE(pname == GL_DEBUG_CALLBACK_FUNCTION_KHR || pname == GL_DEBUG_CALLBACK_USER_PARAM_KHR, GL_INVALID_ENUM);
    *pointer = pname == GL_DEBUG_CALLBACK_FUNCTION_KHR ? (void *)d->callback : (void *)d->user;
}

/* A rule that is given again replaces itself, so that the list stays short. */
static void add_rule(context *c, struct debug *d, rule new) {
    rule *r = NULL;
    for (rule **link = &d->rules; *link && (*link)->depth == d->depth; link = &(*link)->earlier) {
        if ((*link)->has_id != new.has_id || memcmp(&(*link)->pattern, &new.pattern, sizeof new.pattern)) continue;
        r = *link, *link = r->earlier;
        break;
    }
    if (!r && !(r = allocate(c, 1, sizeof *r))) return;
    new.earlier = d->rules, new.depth = d->depth;
    *(d->rules = r) = new;
}

void bb_glDebugMessageControlKHR(GLenum source, GLenum type, GLenum severity, GLsizei count, const GLuint *ids,
                                 GLboolean enabled) {
    DEBUG();
    bool any_source = source == GL_DONT_CARE, any_type = type == GL_DONT_CARE, any_severity = severity == GL_DONT_CARE;
    REQUIRE((any_source || is_source(source)) && (any_type || is_type(type)), GL_INVALID_ENUM);
    REQUIRE(any_severity || is_severity(severity), GL_INVALID_ENUM);
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE(!count || (!any_source && !any_type && any_severity), GL_INVALID_OPERATION);
    for (GLsizei i = 0; i < MAX(count, 1); i++) {
        add_rule(c, d, (rule){NULL, {source, type, severity, count ? ids[i] : 0}, count, enabled});
    }
}

static char *copy_message(context *c, GLsizei length, const GLchar *text) {
    if (length < 0) length = strlen(text);
    REQUIRE(length < MAX_MESSAGE_LENGTH, GL_INVALID_VALUE, NULL);
    return copy_text(c, text, length);
}

void bb_glDebugMessageInsertKHR(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                                const GLchar *text) {
    CONTEXT();
    REQUIRE(is_games_source(source) && is_type(type) && is_severity(severity), GL_INVALID_ENUM);
    message m = {source, type, severity, id, copy_message(c, length, text)};
    say(c, m);
    free(m.text);
}

void bb_glPushDebugGroupKHR(GLenum source, GLuint id, GLsizei length, const GLchar *text) {
    DEBUG();
    REQUIRE(is_games_source(source), GL_INVALID_ENUM);
    REQUIRE(d->depth + 1 < MAX_GROUPS, GL_STACK_OVERFLOW_KHR);
    message m = {source, GL_DEBUG_TYPE_PUSH_GROUP_KHR, GL_DEBUG_SEVERITY_NOTIFICATION_KHR, id, copy_message(c, length, text)};
    if (m.text) say(c, d->groups[d->depth++] = m);
}

void bb_glPopDebugGroupKHR(void) {
    DEBUG();
    REQUIRE(d->depth, GL_STACK_UNDERFLOW_KHR);
    drop_rules_from(d, d->depth);
    message m = d->groups[--d->depth];
    m.type = GL_DEBUG_TYPE_POP_GROUP_KHR;
    say(c, m);
    free(m.text);
}

GLuint bb_glGetDebugMessageLogKHR(GLuint count, GLsizei capacity, GLenum *sources, GLenum *types, GLuint *ids,
                                  GLenum *severities, GLsizei *lengths, GLchar *texts) {
    DEBUG(0);
    REQUIRE(capacity >= 0 || !texts, GL_INVALID_VALUE, 0);
    GLuint given = 0;
    for (; given < count && d->logged; given++) {
        message m = d->log[0];
        GLsizei length = strlen(m.text) + 1;
        if (texts && length > capacity) break;
        if (texts) texts = mempcpy(texts, m.text, length), capacity -= length;
        if (sources) sources[given] = m.source;
        if (types) types[given] = m.type;
        if (ids) ids[given] = m.id;
        if (severities) severities[given] = m.severity;
        if (lengths) lengths[given] = length;
        free(m.text);
        memmove(d->log, d->log + 1, --d->logged * sizeof m);
    }
    return given;
}
