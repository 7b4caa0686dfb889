/* What raylib draws with, unless a game has a shader of its own. */
#define DEFAULT_VERTEX_SHADER                                                         \
    "#version 300 es\n"                                                               \
    "in vec3 vertexPosition; in vec2 vertexTexCoord; in vec4 vertexColor;\n"          \
    "uniform mat4 mvp; uniform vec4 colDiffuse;\n"                                    \
    "out vec2 place; out vec4 tint;\n"                                                \
    "void main() {\n"                                                                 \
    "    place = vertexTexCoord;\n"                                                   \
    "    tint = colDiffuse * vertexColor;\n"                                          \
    "    gl_Position = mvp * vec4(vertexPosition, 1.0);\n"                            \
    "}\n"

#define DEFAULT_FRAGMENT_SHADER                                                       \
    "#version 300 es\n"                                                               \
    "in vec2 place; in vec4 tint; uniform sampler2D texture0; out vec4 colour;\n"     \
    "void main() { colour = texture(texture0, place) * tint; }\n"
