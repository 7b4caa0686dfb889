//! The commands. Add new ones at the end.

use super::Kind::{
    self, AttribIndex, Bits, Bool, Enum, Existing, Float, Int, Location, New, Object, Offset, Size,
    Uint,
};
use super::ObjectKind::*;
use super::enums::*;
use super::{Client, Command, Data, EnumSet, Parameter, Scalar, Service};
use crate::consts::{COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, STENCIL_BUFFER_BIT};

/// Generated on both sides.
const PLAIN: (Client, Service, bool) = (Client::Generated, Service::Direct, false);
/// OpenGL's own call, whose effect the encoder remembers.
const TRACKED: (Client, Service, bool) = (Client::ByHand, Service::Direct, false);
/// Written out on both sides.
const OWN: (Client, Service, bool) = (Client::ByHand, Service::ByHand, false);
const QUERY: (Client, Service, bool) = (Client::ByHand, Service::ByHand, true);

const CLEARABLE: u32 = COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT;

const BYTES: Kind = Kind::Data(Data::Bytes);
const NULLABLE_BYTES: Kind = Kind::Data(Data::NullableBytes);
const TEXT: Kind = Kind::Data(Data::Text);
const PIXELS: Kind = Kind::Data(Data::Pixels { nullable: false });
const NULLABLE_PIXELS: Kind = Kind::Data(Data::Pixels { nullable: true });

const fn floats(group: u32) -> Kind {
    Kind::Data(Data::Array { element: Scalar::Float, group })
}

const fn ints(group: u32) -> Kind {
    Kind::Data(Data::Array { element: Scalar::Int, group })
}

const fn uints(group: u32) -> Kind {
    Kind::Data(Data::Array { element: Scalar::Uint, group })
}

const fn enums(set: &'static EnumSet) -> Kind {
    Kind::Data(Data::Enums(set))
}

macro_rules! commands {
    ($($(#[$doc:meta])* $opcode:literal $how:ident $name:ident ($($parameter:ident : $kind:expr),*);)*) => {
        pub const COMMANDS: &[Command] = &[$(Command {
            opcode: $opcode,
            name: stringify!($name),
            parameters: &[$(Parameter { name: stringify!($parameter), kind: $kind }),*],
            client: $how.0,
            service: $how.1,
            reply: $how.2,
        }),*];

        /// Each command's opcode, and what a service must do for it beyond what OpenGL says.
        #[expect(non_upper_case_globals, reason = "they are the commands' names")]
        pub mod opcode {
            $($(#[$doc])* pub const $name: u16 = $opcode;)*
        }
    };
}

commands! {
    /// Adds to the staged data, which will be `total` bytes in the end.
    1 OWN Stage(total: Size, data: BYTES);
    /// Moves the errors so far, the driver's and the service's own, into the error word.
    2 OWN CollectErrors(late: Bool);
    /// Gives the default framebuffer this size, and clears it.
    3 OWN Resize(width: Size, height: Size);
    /// Gives two words with a bit for each of [`crate::table::EXTENSIONS`], the default framebuffer's
    /// samples, a word for each of [`crate::table::LIMITS`], and the strings vendor and renderer.
    4 QUERY GetContextInfo();
    5 TRACKED Flush();
    /// Its reply comes once the driver has finished.
    6 QUERY Finish();
    /// Gives a word.
    7 QUERY GetInteger(pname: Enum(&FRAMEBUFFER_STATE));

    8 OWN CreateBuffer(name: New(Buffer));
    9 OWN DeleteBuffer(name: Existing(Buffer));
    10 OWN CreateTexture(name: New(Texture));
    11 OWN DeleteTexture(name: Existing(Texture));
    12 OWN CreateFramebuffer(name: New(Framebuffer));
    13 OWN DeleteFramebuffer(name: Existing(Framebuffer));
    14 OWN CreateRenderbuffer(name: New(Renderbuffer));
    15 OWN DeleteRenderbuffer(name: Existing(Renderbuffer));
    16 OWN CreateVertexArray(name: New(VertexArray));
    17 OWN DeleteVertexArray(name: Existing(VertexArray));
    18 OWN CreateSampler(name: New(Sampler));
    19 OWN DeleteSampler(name: Existing(Sampler));
    20 OWN CreateQuery(name: New(Query));
    21 OWN DeleteQuery(name: Existing(Query));
    22 OWN CreateTransformFeedback(name: New(TransformFeedback));
    23 OWN DeleteTransformFeedback(name: Existing(TransformFeedback));
    24 OWN CreateShader(name: New(Shader), shader_type: Enum(&SHADER_TYPE));
    25 OWN DeleteShader(name: Existing(Shader));
    26 OWN CreateProgram(name: New(Program));
    27 OWN DeleteProgram(name: Existing(Program));

    28 TRACKED Enable(capability: Enum(&CAPABILITY));
    29 TRACKED Disable(capability: Enum(&CAPABILITY));
    30 TRACKED BlendColor(red: Float, green: Float, blue: Float, alpha: Float);
    31 TRACKED BlendEquationSeparate(rgb: Enum(&BLEND_EQUATION), alpha: Enum(&BLEND_EQUATION));
    32 TRACKED BlendFuncSeparate(
        source_rgb: Enum(&BLEND_FACTOR), target_rgb: Enum(&BLEND_FACTOR),
        source_alpha: Enum(&BLEND_FACTOR), target_alpha: Enum(&BLEND_FACTOR)
    );
    33 TRACKED ClearColor(red: Float, green: Float, blue: Float, alpha: Float);
    34 TRACKED ClearDepthf(depth: Float);
    35 TRACKED ClearStencil(stencil: Int);
    36 TRACKED ColorMask(red: Bool, green: Bool, blue: Bool, alpha: Bool);
    37 TRACKED CullFace(face: Enum(&FACE));
    38 TRACKED DepthFunc(comparison: Enum(&COMPARISON));
    39 TRACKED DepthMask(write: Bool);
    40 TRACKED DepthRangef(near: Float, far: Float);
    41 TRACKED FrontFace(winding: Enum(&WINDING));
    42 TRACKED Hint(target: Enum(&HINT_TARGET), mode: Enum(&HINT_MODE));
    43 TRACKED LineWidth(width: Float);
    44 TRACKED PolygonOffset(factor: Float, units: Float);
    45 TRACKED SampleCoverage(value: Float, invert: Bool);
    46 TRACKED Scissor(x: Int, y: Int, width: Size, height: Size);
    47 TRACKED StencilFuncSeparate(
        face: Enum(&FACE), comparison: Enum(&COMPARISON), reference: Int, mask: Uint
    );
    48 TRACKED StencilMaskSeparate(face: Enum(&FACE), mask: Uint);
    49 TRACKED StencilOpSeparate(
        face: Enum(&FACE), fail: Enum(&STENCIL_OP), depth_fail: Enum(&STENCIL_OP),
        pass: Enum(&STENCIL_OP)
    );
    50 TRACKED Viewport(x: Int, y: Int, width: Size, height: Size);

    51 TRACKED BindBuffer(target: Enum(&BUFFER_TARGET), buffer: Object(Buffer));
    52 TRACKED BindBufferBase(target: Enum(&INDEXED_TARGET), index: Uint, buffer: Object(Buffer));
    53 TRACKED BindBufferRange(
        target: Enum(&INDEXED_TARGET), index: Uint, buffer: Object(Buffer), offset: Offset,
        size: Offset
    );
    /// Data that is not null is `size` bytes.
    54 OWN BufferData(
        target: Enum(&BUFFER_TARGET), size: Offset, usage: Enum(&BUFFER_USAGE), data: NULLABLE_BYTES
    );
    55 OWN BufferSubData(target: Enum(&BUFFER_TARGET), offset: Offset, data: BYTES);
    56 TRACKED CopyBufferSubData(
        from: Enum(&BUFFER_TARGET), to: Enum(&BUFFER_TARGET), from_offset: Offset,
        to_offset: Offset, size: Offset
    );
    /// Gives the bytes.
    57 QUERY GetBufferSubData(target: Enum(&BUFFER_TARGET), offset: Offset, size: Offset);

    58 TRACKED BindVertexArray(array: Object(VertexArray));
    59 TRACKED EnableVertexAttribArray(index: AttribIndex);
    60 TRACKED DisableVertexAttribArray(index: AttribIndex);
    /// The offset is never a pointer: with no buffer bound it must be zero, and cannot be drawn.
    61 TRACKED VertexAttribPointer(
        index: AttribIndex, size: Int, data_type: Enum(&ATTRIB_TYPE), normalized: Bool,
        stride: Size, offset: Offset
    );
    62 TRACKED VertexAttribIPointer(
        index: AttribIndex, size: Int, data_type: Enum(&INTEGER_ATTRIB_TYPE), stride: Size,
        offset: Offset
    );
    63 TRACKED VertexAttribDivisor(index: AttribIndex, divisor: Uint);
    64 TRACKED VertexAttrib4f(index: AttribIndex, x: Float, y: Float, z: Float, w: Float);
    65 TRACKED VertexAttribI4i(index: AttribIndex, x: Int, y: Int, z: Int, w: Int);
    66 TRACKED VertexAttribI4ui(index: AttribIndex, x: Uint, y: Uint, z: Uint, w: Uint);

    67 PLAIN Clear(mask: Bits(CLEARABLE));
    /// Four words, of which depth and stencil use the first. So too the next two.
    68 OWN ClearBufferfv(buffer: Enum(&FLOAT_CLEAR_BUFFER), draw_buffer: Int, value: floats(4));
    69 OWN ClearBufferiv(buffer: Enum(&INT_CLEAR_BUFFER), draw_buffer: Int, value: ints(4));
    70 OWN ClearBufferuiv(buffer: Enum(&UINT_CLEAR_BUFFER), draw_buffer: Int, value: uints(4));
    71 PLAIN ClearBufferfi(
        buffer: Enum(&DEPTH_STENCIL_BUFFER), draw_buffer: Int, depth: Float, stencil: Int
    );
    72 TRACKED DrawArrays(mode: Enum(&PRIMITIVE), first: Size, count: Size);
    73 TRACKED DrawArraysInstanced(
        mode: Enum(&PRIMITIVE), first: Size, count: Size, instances: Size
    );
    /// The offset is into the bound element buffer, and never a pointer. So too the next.
    74 TRACKED DrawElements(
        mode: Enum(&PRIMITIVE), count: Size, index_type: Enum(&INDEX_TYPE), offset: Offset
    );
    75 TRACKED DrawElementsInstanced(
        mode: Enum(&PRIMITIVE), count: Size, index_type: Enum(&INDEX_TYPE), offset: Offset,
        instances: Size
    );

    /// `unit` is `TEXTURE0` and so on.
    76 TRACKED ActiveTexture(unit: Uint);
    77 TRACKED BindTexture(target: Enum(&TEXTURE_TARGET), texture: Object(Texture));
    78 TRACKED TexParameteri(
        target: Enum(&TEXTURE_TARGET), pname: Enum(&TEXTURE_PARAMETER), value: Int
    );
    79 TRACKED TexParameterf(
        target: Enum(&TEXTURE_TARGET), pname: Enum(&TEXTURE_PARAMETER), value: Float
    );
    80 TRACKED GenerateMipmap(target: Enum(&TEXTURE_TARGET));
    81 TRACKED TexStorage2D(
        target: Enum(&TEXTURE_2D_TARGET), levels: Size, internal_format: Enum(&STORAGE_FORMAT),
        width: Size, height: Size
    );
    82 TRACKED TexStorage3D(
        target: Enum(&TEXTURE_3D_TARGET), levels: Size, internal_format: Enum(&STORAGE_FORMAT),
        width: Size, height: Size, depth: Size
    );
    /// It, and the seven that follow, are `INVALID_OPERATION` while an unpack buffer is bound.
    83 OWN TexImage2D(
        target: Enum(&IMAGE_2D_TARGET), level: Size, internal_format: Enum(&TEXTURE_FORMAT),
        width: Size, height: Size, format: Enum(&PIXEL_FORMAT), pixel_type: Enum(&PIXEL_TYPE),
        data: NULLABLE_PIXELS
    );
    84 OWN TexSubImage2D(
        target: Enum(&IMAGE_2D_TARGET), level: Size, x: Size, y: Size, width: Size, height: Size,
        format: Enum(&PIXEL_FORMAT), pixel_type: Enum(&PIXEL_TYPE), data: PIXELS
    );
    85 OWN CompressedTexImage2D(
        target: Enum(&IMAGE_2D_TARGET), level: Size, internal_format: Enum(&COMPRESSED_FORMAT),
        width: Size, height: Size, data: BYTES
    );
    86 OWN CompressedTexSubImage2D(
        target: Enum(&IMAGE_2D_TARGET), level: Size, x: Size, y: Size, width: Size, height: Size,
        format: Enum(&COMPRESSED_FORMAT), data: BYTES
    );
    87 OWN TexImage3D(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, internal_format: Enum(&TEXTURE_FORMAT),
        width: Size, height: Size, depth: Size, format: Enum(&PIXEL_FORMAT),
        pixel_type: Enum(&PIXEL_TYPE), data: NULLABLE_PIXELS
    );
    88 OWN TexSubImage3D(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, x: Size, y: Size, z: Size, width: Size,
        height: Size, depth: Size, format: Enum(&PIXEL_FORMAT), pixel_type: Enum(&PIXEL_TYPE),
        data: PIXELS
    );
    89 OWN CompressedTexImage3D(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, internal_format: Enum(&COMPRESSED_FORMAT),
        width: Size, height: Size, depth: Size, data: BYTES
    );
    90 OWN CompressedTexSubImage3D(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, x: Size, y: Size, z: Size, width: Size,
        height: Size, depth: Size, format: Enum(&COMPRESSED_FORMAT), data: BYTES
    );
    /// It, and the seven that follow, are `INVALID_OPERATION` unless an unpack buffer is bound.
    /// The parameters after `offset` are the pixel store's state, for this command alone.
    91 OWN TexImage2DFromBuffer(
        target: Enum(&IMAGE_2D_TARGET), level: Size, internal_format: Enum(&TEXTURE_FORMAT),
        width: Size, height: Size, format: Enum(&PIXEL_FORMAT), pixel_type: Enum(&PIXEL_TYPE),
        offset: Offset, alignment: Size, row_length: Size, skip_pixels: Size, skip_rows: Size
    );
    92 OWN TexSubImage2DFromBuffer(
        target: Enum(&IMAGE_2D_TARGET), level: Size, x: Size, y: Size, width: Size, height: Size,
        format: Enum(&PIXEL_FORMAT), pixel_type: Enum(&PIXEL_TYPE), offset: Offset, alignment: Size,
        row_length: Size, skip_pixels: Size, skip_rows: Size
    );
    93 OWN CompressedTexImage2DFromBuffer(
        target: Enum(&IMAGE_2D_TARGET), level: Size, internal_format: Enum(&COMPRESSED_FORMAT),
        width: Size, height: Size, size: Size, offset: Offset
    );
    94 OWN CompressedTexSubImage2DFromBuffer(
        target: Enum(&IMAGE_2D_TARGET), level: Size, x: Size, y: Size, width: Size, height: Size,
        format: Enum(&COMPRESSED_FORMAT), size: Size, offset: Offset
    );
    95 OWN TexImage3DFromBuffer(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, internal_format: Enum(&TEXTURE_FORMAT),
        width: Size, height: Size, depth: Size, format: Enum(&PIXEL_FORMAT),
        pixel_type: Enum(&PIXEL_TYPE), offset: Offset, alignment: Size, row_length: Size,
        image_height: Size, skip_pixels: Size, skip_rows: Size, skip_images: Size
    );
    96 OWN TexSubImage3DFromBuffer(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, x: Size, y: Size, z: Size, width: Size,
        height: Size, depth: Size, format: Enum(&PIXEL_FORMAT), pixel_type: Enum(&PIXEL_TYPE),
        offset: Offset, alignment: Size, row_length: Size, image_height: Size, skip_pixels: Size,
        skip_rows: Size, skip_images: Size
    );
    97 OWN CompressedTexImage3DFromBuffer(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, internal_format: Enum(&COMPRESSED_FORMAT),
        width: Size, height: Size, depth: Size, size: Size, offset: Offset
    );
    98 OWN CompressedTexSubImage3DFromBuffer(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, x: Size, y: Size, z: Size, width: Size,
        height: Size, depth: Size, format: Enum(&COMPRESSED_FORMAT), size: Size, offset: Offset
    );
    99 OWN CopyTexImage2D(
        target: Enum(&IMAGE_2D_TARGET), level: Size, internal_format: Enum(&TEXTURE_FORMAT), x: Int,
        y: Int, width: Size, height: Size
    );
    100 TRACKED CopyTexSubImage2D(
        target: Enum(&IMAGE_2D_TARGET), level: Size, to_x: Size, to_y: Size, x: Int, y: Int,
        width: Size, height: Size
    );
    101 TRACKED CopyTexSubImage3D(
        target: Enum(&TEXTURE_3D_TARGET), level: Size, to_x: Size, to_y: Size, to_z: Size, x: Int,
        y: Int, width: Size, height: Size
    );
    102 TRACKED BindSampler(unit: Uint, sampler: Object(Sampler));
    103 TRACKED SamplerParameteri(
        sampler: Existing(Sampler), pname: Enum(&SAMPLER_PARAMETER), value: Int
    );
    104 TRACKED SamplerParameterf(
        sampler: Existing(Sampler), pname: Enum(&SAMPLER_PARAMETER), value: Float
    );

    105 TRACKED BindRenderbuffer(
        target: Enum(&RENDERBUFFER_TARGET), renderbuffer: Object(Renderbuffer)
    );
    106 TRACKED RenderbufferStorageMultisample(
        target: Enum(&RENDERBUFFER_TARGET), samples: Size,
        internal_format: Enum(&RENDERBUFFER_FORMAT), width: Size, height: Size
    );
    /// Gives a word, about the bound renderbuffer.
    107 QUERY GetRenderbufferParameter(pname: Enum(&RENDERBUFFER_PARAMETER));
    /// Gives a word for each number of samples that the format can have.
    108 QUERY GetInternalformatSamples(internal_format: Enum(&RENDERBUFFER_FORMAT));
    109 TRACKED BindFramebuffer(
        target: Enum(&FRAMEBUFFER_TARGET), framebuffer: Object(Framebuffer)
    );
    110 TRACKED FramebufferRenderbuffer(
        target: Enum(&FRAMEBUFFER_TARGET), attachment: Enum(&ATTACHMENT),
        renderbuffer_target: Enum(&RENDERBUFFER_TARGET), renderbuffer: Object(Renderbuffer)
    );
    111 TRACKED FramebufferTexture2D(
        target: Enum(&FRAMEBUFFER_TARGET), attachment: Enum(&ATTACHMENT),
        texture_target: Enum(&IMAGE_2D_TARGET), texture: Object(Texture), level: Size
    );
    112 TRACKED FramebufferTextureLayer(
        target: Enum(&FRAMEBUFFER_TARGET), attachment: Enum(&ATTACHMENT), texture: Object(Texture),
        level: Size, layer: Size
    );
    /// Gives a word.
    113 QUERY CheckFramebufferStatus(target: Enum(&FRAMEBUFFER_TARGET));
    /// Gives a word.
    114 QUERY GetFramebufferAttachmentParameter(
        target: Enum(&FRAMEBUFFER_TARGET), attachment: Enum(&QUERIED_ATTACHMENT),
        pname: Enum(&ATTACHMENT_PARAMETER)
    );
    115 OWN DrawBuffers(buffers: enums(&COLOR_BUFFER));
    116 TRACKED ReadBuffer(buffer: Enum(&COLOR_BUFFER));
    117 PLAIN BlitFramebuffer(
        from_x0: Int, from_y0: Int, from_x1: Int, from_y1: Int, to_x0: Int, to_y0: Int, to_x1: Int,
        to_y1: Int, mask: Bits(CLEARABLE), filter: Enum(&BLIT_FILTER)
    );
    /// What it discards must not become anyone else's memory. So too the next.
    118 OWN InvalidateFramebuffer(
        target: Enum(&FRAMEBUFFER_TARGET), attachments: enums(&DISCARDED_ATTACHMENT)
    );
    119 OWN InvalidateSubFramebuffer(
        target: Enum(&FRAMEBUFFER_TARGET), x: Int, y: Int, width: Size, height: Size,
        attachments: enums(&DISCARDED_ATTACHMENT)
    );
    /// Gives the pixels with no gaps, and zeros for those outside the framebuffer. It is
    /// `INVALID_OPERATION` while a pack buffer is bound, as the next is unless one is.
    120 QUERY ReadPixels(
        x: Int, y: Int, width: Size, height: Size, format: Enum(&PIXEL_FORMAT),
        pixel_type: Enum(&PIXEL_TYPE)
    );
    121 OWN ReadPixelsToBuffer(
        x: Int, y: Int, width: Size, height: Size, format: Enum(&PIXEL_FORMAT),
        pixel_type: Enum(&PIXEL_TYPE), offset: Offset, alignment: Size, row_length: Size,
        skip_pixels: Size, skip_rows: Size
    );

    122 OWN ShaderSource(shader: Existing(Shader), source: TEXT);
    123 TRACKED CompileShader(shader: Existing(Shader));
    /// Gives whether it compiled, and its log.
    124 QUERY GetShaderInfo(shader: Existing(Shader));
    125 TRACKED AttachShader(program: Existing(Program), shader: Existing(Shader));
    126 TRACKED DetachShader(program: Existing(Program), shader: Existing(Shader));
    127 OWN BindAttribLocation(program: Existing(Program), index: AttribIndex, name: TEXT);
    /// Each name ends with a newline.
    128 OWN TransformFeedbackVaryings(
        program: Existing(Program), mode: Enum(&FEEDBACK_MODE), names: TEXT
    );
    /// Also forgets the program's uniform locations.
    129 OWN LinkProgram(program: Existing(Program));
    /// Gives whether it linked, its log, and the numbers of its attributes, uniforms, blocks and
    /// varyings. Then come each of those, whose words are followed by its name:
    ///
    /// - attribute: type, size, location;
    /// - uniform: type, size, block or -1, offset, array stride, matrix stride, row-major;
    /// - block: size in bytes, used by the vertex shader, used by the fragment shader;
    /// - varying: type, size.
    130 QUERY GetProgramInfo(program: Existing(Program));
    /// Takes lines of a location, a space and a name. If an attribute lies elsewhere, as it may in a
    /// replay on another driver, it binds them all and links the program again.
    131 OWN RequireAttribLocations(program: Existing(Program), locations: TEXT);
    /// Makes `location` mean the uniform, or with `elements`, `location + i` mean its element `i`.
    132 OWN NameUniform(program: Existing(Program), location: Uint, elements: Uint, name: TEXT);
    133 OWN UniformBlockBinding(program: Existing(Program), binding: Uint, block: TEXT);
    134 TRACKED UseProgram(program: Object(Program));
    /// Gives whether it is valid, and its log.
    135 QUERY ValidateProgram(program: Existing(Program));
    /// Gives a word.
    136 QUERY GetFragDataLocation(program: Existing(Program), name: TEXT);
    /// Gives 16 words of that type. The location is one of that program's.
    137 QUERY GetUniform(
        program: Existing(Program), location: Uint, data_type: Enum(&UNIFORM_SCALAR)
    );

    138 PLAIN Uniform1f(location: Location, x: Float);
    139 PLAIN Uniform2f(location: Location, x: Float, y: Float);
    140 PLAIN Uniform3f(location: Location, x: Float, y: Float, z: Float);
    141 PLAIN Uniform4f(location: Location, x: Float, y: Float, z: Float, w: Float);
    142 PLAIN Uniform1fv(location: Location, values: floats(1));
    143 PLAIN Uniform2fv(location: Location, values: floats(2));
    144 PLAIN Uniform3fv(location: Location, values: floats(3));
    145 PLAIN Uniform4fv(location: Location, values: floats(4));
    146 PLAIN Uniform1i(location: Location, x: Int);
    147 PLAIN Uniform2i(location: Location, x: Int, y: Int);
    148 PLAIN Uniform3i(location: Location, x: Int, y: Int, z: Int);
    149 PLAIN Uniform4i(location: Location, x: Int, y: Int, z: Int, w: Int);
    150 PLAIN Uniform1iv(location: Location, values: ints(1));
    151 PLAIN Uniform2iv(location: Location, values: ints(2));
    152 PLAIN Uniform3iv(location: Location, values: ints(3));
    153 PLAIN Uniform4iv(location: Location, values: ints(4));
    154 PLAIN Uniform1ui(location: Location, x: Uint);
    155 PLAIN Uniform2ui(location: Location, x: Uint, y: Uint);
    156 PLAIN Uniform3ui(location: Location, x: Uint, y: Uint, z: Uint);
    157 PLAIN Uniform4ui(location: Location, x: Uint, y: Uint, z: Uint, w: Uint);
    158 PLAIN Uniform1uiv(location: Location, values: uints(1));
    159 PLAIN Uniform2uiv(location: Location, values: uints(2));
    160 PLAIN Uniform3uiv(location: Location, values: uints(3));
    161 PLAIN Uniform4uiv(location: Location, values: uints(4));
    162 PLAIN UniformMatrix2fv(location: Location, transpose: Bool, values: floats(4));
    163 PLAIN UniformMatrix3fv(location: Location, transpose: Bool, values: floats(9));
    164 PLAIN UniformMatrix4fv(location: Location, transpose: Bool, values: floats(16));
    165 PLAIN UniformMatrix2x3fv(location: Location, transpose: Bool, values: floats(6));
    166 PLAIN UniformMatrix3x2fv(location: Location, transpose: Bool, values: floats(6));
    167 PLAIN UniformMatrix2x4fv(location: Location, transpose: Bool, values: floats(8));
    168 PLAIN UniformMatrix4x2fv(location: Location, transpose: Bool, values: floats(8));
    169 PLAIN UniformMatrix3x4fv(location: Location, transpose: Bool, values: floats(12));
    170 PLAIN UniformMatrix4x3fv(location: Location, transpose: Bool, values: floats(12));

    171 TRACKED BeginQuery(target: Enum(&QUERY_TARGET), query: Existing(Query));
    172 TRACKED EndQuery(target: Enum(&QUERY_TARGET));
    /// Gives whether the result is available, and the result. With `wait`, it replies once it is.
    173 QUERY GetQueryObject(query: Existing(Query), wait: Bool);
    174 TRACKED BindTransformFeedback(
        target: Enum(&FEEDBACK_TARGET), feedback: Object(TransformFeedback)
    );
    175 TRACKED BeginTransformFeedback(mode: Enum(&FEEDBACK_PRIMITIVE));
    176 TRACKED EndTransformFeedback();
    177 TRACKED PauseTransformFeedback();
    178 TRACKED ResumeTransformFeedback();
}
