/* Parses declarations and statements, and puts the translated shader together. */
#include <string.h>

#include "glsl.h"

/* Desktop drivers compute everything at full precision. */
static const char header[] = "#version 300 es\n"
                             "precision highp float; precision highp int; precision highp sampler2D;\n"
                             "precision highp samplerCube; precision highp sampler3D; precision highp sampler2DArray;\n"
                             "precision highp sampler2DShadow; precision highp samplerCubeShadow;\n"
                             "precision highp sampler2DArrayShadow;\n"
                             "precision highp isampler2D; precision highp usampler2D;\n"
                             "precision highp isampler3D; precision highp usampler3D;\n"
                             "precision highp isamplerCube; precision highp usamplerCube;\n"
                             "precision highp isampler2DArray; precision highp usampler2DArray;\n";

static const char built_in_variables[] =
    "vec4 gl_Position, gl_FragCoord, gl_FragColor, gl_FragData[]; vec2 gl_PointCoord; bool gl_FrontFacing;"
    "float gl_PointSize, gl_FragDepth, gl_FragDepthEXT; int gl_VertexID, gl_InstanceID;";

/* Words that ES reserves, and that a desktop shader may use as names. */
static const char reserved[] =
    "active coherent common filter partition patch readonly resource restrict sample subroutine writeonly";

static const char qualifiers[] = "attribute centroid const flat highp in inout invariant layout lowp mediump "
                                 "noperspective out precise smooth uniform varying";

typedef struct Qualifiers {
    Token *constant, *first, *layout, *layout_end;
    bool is_in, is_out, is_uniform;
} Qualifiers;

static void statement(Shader *shader);

static void erase(Token *first, const Token *end) {
    for (; first != end; first = first->next) first->text = "";
}

static void skip_past(Shader *shader, const char *mark) {
    while (shader->token->kind != END && !glsl_is(glsl_take(shader), mark)) {}
}

static Symbol *declare(Shader *shader, SymbolKind kind, const char *name, Type type) {
    Symbol *symbol = glsl_allocate(shader, sizeof *symbol);
    *symbol = (Symbol){kind, name, {type, .varies = true}, .next = shader->symbols};
    return shader->symbols = symbol;
}

/* Ends the scope that began when the symbols were `outer`, and gives a copy of its own, in order. */
static Symbol *leave_scope(Shader *shader, Symbol *outer) {
    Symbol *ordered = NULL;
    for (; shader->symbols != outer; shader->symbols = shader->symbols->next) {
        Symbol *copy = memcpy(glsl_allocate(shader, sizeof *copy), shader->symbols, sizeof *copy);
        copy->next = ordered;
        ordered = copy;
    }
    return ordered;
}

static Qualifiers take_qualifiers(Shader *shader) {
    Qualifiers found = {.first = shader->token};
    while (glsl_accept(shader, qualifiers)) {
        Token *word = shader->previous;
        if (glsl_is(word, "attribute varying")) word->text = glsl_is(word, "varying") && shader->is_vertex ? "out" : "in";
        if (glsl_is(word, "highp lowp mediump noperspective precise")) word->text = "";
        if (glsl_is(word, "const")) found.constant = word;
        if (glsl_is(word, "layout")) skip_past(shader, ")"), found.layout = word, found.layout_end = shader->token;
        found.is_in |= glsl_is(word, "in");
        found.is_out |= glsl_is(word, "out inout");
        found.is_uniform |= glsl_is(word, "uniform");
    }
    return found;
}

/* In ES, what passes between the stages has no location, and each of several outputs needs one. */
static void place_in_interface(Shader *shader, Qualifiers *found) {
    if (shader->is_vertex ? found->is_out : found->is_in) {
        erase(found->layout, found->layout_end);
    } else if (found->is_out && !found->layout) {
        found->first->text = glsl_format(shader, "layout(location = %d) %s", shader->outputs++, found->first->text);
    }
}

/* A block's members are global if it has no name of its own. */
static Type take_members(Shader *shader, const char *name, bool is_block) {
    Symbol *outer = shader->symbols;
    while (shader->token->kind != END && !glsl_accept(shader, "}")) statement(shader);
    Symbol *inner = shader->symbols;
    Type type = {STRUCT, 1, 1, .name = name, .members = leave_scope(shader, outer)};
    if (is_block && glsl_is(shader->token, ";")) shader->symbols = inner;
    if (!is_block) declare(shader, TYPE_NAME, name, type);
    return type;
}

static Type take_type(Shader *shader) {
    bool is_struct = glsl_accept(shader, "struct");
    const char *name = shader->token->kind == WORD ? glsl_take(shader)->text : "";
    Type type;
    if (glsl_accept(shader, "{")) type = take_members(shader, name, !is_struct);
    else if (!glsl_names_type(shader, name, &type)) type = (Type){UNKNOWN};
    type.is_array = glsl_brackets(shader);
    return type;
}

static void function(Shader *shader, Token *name, Type result) {
    if (glsl_is_built_in(name) || glsl_is(name, "main")) name->text = glsl_format(shader, "%s" RENAMED, name->text);
    Symbol *declared = declare(shader, FUNCTION, name->text, result);
    glsl_accept(shader, "void");
    for (bool has_more = !glsl_is(shader->token, ")"); has_more; has_more = glsl_accept(shader, ",")) {
        bool is_output = take_qualifiers(shader).is_out;
        Type type = take_type(shader);
        const char *parameter = shader->token->kind == WORD ? glsl_take(shader)->text : "";
        type.is_array |= glsl_brackets(shader);
        declare(shader, VARIABLE, parameter, type)->is_output = is_output;
    }
    glsl_accept(shader, ")");
    Symbol *parameters = shader->symbols;
    declared->parameters = leave_scope(shader, declared);
    shader->symbols = parameters;
    shader->function = declared;
    statement(shader);
    shader->function = NULL;
    shader->symbols = declared;
}

/* In ES a uniform has no first value, and those of globals and constants must be constant expressions. */
static void initialise(Shader *shader, Token *name, Type type, const Qualifiers *found) {
    Token *equals = shader->previous;
    Value value = glsl_assignment(shader);
    glsl_convert(shader, &value, type.base);
    Symbol *symbol = declare(shader, VARIABLE, name->text, type);
    bool fits = value.type.rows == type.rows && value.type.columns == type.columns && value.type.base == type.base;
    if (found->is_uniform && value.count && fits) {
        symbol->value = value;
        symbol->value.varies = symbol->is_preset_uniform = true;
        if (glsl_is(name->next, "[") && glsl_is(name->next->next, "]")) {
            name->next->text = glsl_format(shader, "[%d", value.count / (type.rows * type.columns));
        }
        erase(equals, shader->token);
    } else if (found->constant && !value.varies) {
        symbol->value.varies = false;
        if (fits) symbol->value = value;
    } else if (value.varies && !found->is_uniform) {
        if (found->constant) found->constant->text = "";
        if (shader->function) return;
        shader->before_main = glsl_format(shader, "%s%s", shader->before_main, name->text);
        for (Token *at = equals; at != shader->token; at = at->next) {
            shader->before_main = glsl_format(shader, "%s %s", shader->before_main, at->text);
        }
        shader->before_main = glsl_format(shader, "%s; ", shader->before_main);
        erase(equals, shader->token);
    }
}

static void declaration(Shader *shader) {
    Qualifiers found = take_qualifiers(shader);
    place_in_interface(shader, &found);
    Type common = take_type(shader);
    for (bool has_more = shader->token->kind == WORD; has_more; has_more = glsl_accept(shader, ",")) {
        Token *name = glsl_take(shader);
        if (glsl_accept(shader, "(")) return function(shader, name, common);
        Type type = common;
        type.is_array |= glsl_brackets(shader);
        if (glsl_accept(shader, "=")) initialise(shader, name, type, &found);
        else declare(shader, VARIABLE, name->text, type);
    }
    glsl_accept(shader, ";");
}

static bool starts_declaration(const Shader *shader) {
    const Token *first = shader->token;
    Type type;
    return glsl_is(first, qualifiers) || glsl_is(first, "struct")
        || (first->kind == WORD && glsl_names_type(shader, first->text, &type) && !glsl_is(first->next, "("));
}

static void controlled_statement(Shader *shader) {
    Symbol *outer = shader->symbols;
    if (glsl_accept(shader, "for")) {
        glsl_accept(shader, "(");
        statement(shader);
        statement(shader);
    } else {
        glsl_take(shader);
        glsl_accept(shader, "(");
    }
    glsl_expression(shader);
    glsl_accept(shader, ")");
    statement(shader);
    if (glsl_accept(shader, "else")) statement(shader);
    shader->symbols = outer;
}

/* It takes at least one token, unless the shader has ended. */
static void statement(Shader *shader) {
    Token *first = shader->token;
    if (glsl_accept(shader, "{")) {
        Symbol *outer = shader->symbols;
        while (shader->token->kind != END && !glsl_accept(shader, "}")) statement(shader);
        shader->symbols = outer;
    } else if (glsl_is(first, "for if switch while")) {
        controlled_statement(shader);
    } else if (glsl_accept(shader, "do")) {
        statement(shader);
        statement(shader);
    } else if (glsl_accept(shader, "precision")) {
        skip_past(shader, ";");
        erase(first, shader->token);
    } else if (starts_declaration(shader)) {
        declaration(shader);
    } else {
        bool returns = glsl_accept(shader, "return");
        glsl_accept(shader, "case");
        Value value = glsl_expression(shader);
        if (returns && shader->function) glsl_convert(shader, &value, shader->function->value.type.base);
        if (!glsl_accept(shader, "; :") && shader->token == first) glsl_take(shader);
    }
}

static void parse(Shader *shader, Token *first) {
    for (shader->token = shader->previous = first; shader->token->kind != END;) statement(shader);
}

static void rename_taken_words(Shader *shader, Token *at) {
    for (; at->kind != END; at = at->next) {
        bool is_function = glsl_is_built_in(at) || glsl_is(at, "texture textureLod textureOffset textureSize");
        if (glsl_is(at, reserved) || (is_function && !glsl_is(at->next, "("))) {
            at->text = glsl_format(shader, "%s" RENAMED, at->text);
        }
    }
}

const char *glsl_translate_name(Shader *shader, const char *name) {
    Token *first = glsl_tokens(shader, name);
    rename_taken_words(shader, first);
    for (name = ""; first->kind != END; first = first->next) name = glsl_format(shader, "%s%s", name, first->text);
    return name;
}

const char *glsl_translate(Shader *shader, const char *source) {
    Token *first = glsl_preprocess(shader, glsl_tokens(shader, source));
    rename_taken_words(shader, first);
    /* In ES a point has no size until it is given one. */
    shader->before_main = shader->is_vertex ? "gl_PointSize = 1.0; " : "";
    parse(shader, glsl_tokens(shader, built_in_variables));
    parse(shader, first);
    const char *outputs = !shader->implied_outputs
        ? ""
        : glsl_format(shader, "layout(location = 0) out vec4 bb_outputs[%d];\n", shader->implied_outputs);
    return glsl_format(shader, "%s%s#line 1\n%s\nvoid main() { %smain" RENAMED "(); }\n", header, outputs,
                       glsl_text(shader, first), shader->before_main);
}
