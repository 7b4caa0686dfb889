// Generated from host/gl/src/table by `cargo xtask generate`. Do not edit.

export const OPCODE_BITS = 12;
export const MAX_BATCH_BYTES = 1048576;
export const MAX_REPLY_BYTES = 1048580;
export const MAX_STAGED_BYTES = 268435456;
export const MAX_LOG_BYTES = 65536;
export const DATA_STAGED = 2147483648;
export const DATA_NULL = 4294967295;
export const MAX_NAMES = 1048576;
export const MAX_LOCATIONS = 65536;
export const MAX_ATTRIBS = 16;
export const FIRST_ERROR = 1280;
export const LATE_ERROR_SHIFT = 8;
export const OBJECT_BYTES = 4096;
export const PROGRAM_BYTES = 65536;
export const MAX_SHADER_BYTES = 1048576;
export const MAX_NAME_BYTES = 1024;
export const OBJECT_KINDS = ["Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArray", "Sampler", "Query", "TransformFeedback", "Shader", "Program"];
export const EXTENSIONS = ["EXT_texture_filter_anisotropic", "EXT_color_buffer_float", "EXT_color_buffer_half_float", "EXT_float_blend", "OES_texture_float_linear", "WEBGL_compressed_texture_s3tc", "WEBGL_compressed_texture_s3tc_srgb", "EXT_texture_compression_rgtc", "EXT_texture_compression_bptc", "WEBGL_compressed_texture_etc", "WEBGL_compressed_texture_astc"];
/** @type {[pname: number, element: number, isFloat: boolean][]} */
export const LIMITS = [[3379, 0, false], [34076, 0, false], [32883, 0, false], [35071, 0, false], [34024, 0, false], [36183, 0, false], [36063, 0, false], [34852, 0, false], [34921, 0, false], [34930, 0, false], [35660, 0, false], [35661, 0, false], [36347, 0, false], [36349, 0, false], [36348, 0, false], [35658, 0, false], [35657, 0, false], [35659, 0, false], [37154, 0, false], [37157, 0, false], [35371, 0, false], [35373, 0, false], [35374, 0, false], [35375, 0, false], [35376, 0, false], [35377, 0, false], [35379, 0, false], [35380, 0, false], [35978, 0, false], [35979, 0, false], [35968, 0, false], [35076, 0, false], [35077, 0, false], [33001, 0, false], [33000, 0, false], [36203, 0, false], [3408, 0, false], [3386, 0, false], [3386, 1, false], [33902, 0, true], [33902, 1, true], [33901, 0, true], [33901, 1, true], [34045, 0, true], [34047, 0, true]];
/** @type {Record<number, number>} */
export const COMPONENTS = { 6403: 1, 36244: 1, 6406: 1, 6409: 1, 6402: 1, 33319: 2, 33320: 2, 6410: 2, 34041: 2, 6407: 3, 36248: 3, 6408: 4, 36249: 4 };
/** @type {Record<number, number>} */
export const COMPONENT_TYPES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5131: 2, 5124: 4, 5125: 4, 5126: 4 };
/** @type {Record<number, number>} */
export const PACKED_TYPES = { 33635: 2, 32819: 2, 32820: 2, 33640: 4, 35899: 4, 35902: 4, 34042: 4, 36269: 8 };
/** @type {Record<number, [width: number, height: number, bytes: number]>} */
export const BLOCKS = { 6408: [1, 1, 4], 6407: [1, 1, 4], 6410: [1, 1, 2], 6409: [1, 1, 1], 6406: [1, 1, 1], 33321: [1, 1, 1], 36756: [1, 1, 1], 33325: [1, 1, 2], 33326: [1, 1, 4], 33323: [1, 1, 2], 36757: [1, 1, 2], 33327: [1, 1, 4], 33328: [1, 1, 8], 32849: [1, 1, 4], 35905: [1, 1, 4], 36194: [1, 1, 2], 36758: [1, 1, 4], 35898: [1, 1, 4], 35901: [1, 1, 4], 34843: [1, 1, 8], 34837: [1, 1, 16], 32856: [1, 1, 4], 35907: [1, 1, 4], 36759: [1, 1, 4], 32855: [1, 1, 2], 32854: [1, 1, 2], 32857: [1, 1, 4], 34842: [1, 1, 8], 34836: [1, 1, 16], 33330: [1, 1, 1], 33329: [1, 1, 1], 33332: [1, 1, 2], 33331: [1, 1, 2], 33334: [1, 1, 4], 33333: [1, 1, 4], 33336: [1, 1, 2], 33335: [1, 1, 2], 33338: [1, 1, 4], 33337: [1, 1, 4], 33340: [1, 1, 8], 33339: [1, 1, 8], 36221: [1, 1, 4], 36239: [1, 1, 4], 36215: [1, 1, 8], 36233: [1, 1, 8], 36209: [1, 1, 16], 36227: [1, 1, 16], 36220: [1, 1, 4], 36238: [1, 1, 4], 36214: [1, 1, 8], 36232: [1, 1, 8], 36208: [1, 1, 16], 36226: [1, 1, 16], 36975: [1, 1, 4], 33189: [1, 1, 2], 33190: [1, 1, 4], 36012: [1, 1, 4], 35056: [1, 1, 4], 36013: [1, 1, 8], 36168: [1, 1, 1], 33776: [4, 4, 8], 33777: [4, 4, 8], 33778: [4, 4, 16], 33779: [4, 4, 16], 35916: [4, 4, 8], 35917: [4, 4, 8], 35918: [4, 4, 16], 35919: [4, 4, 16], 36283: [4, 4, 8], 36284: [4, 4, 8], 36285: [4, 4, 16], 36286: [4, 4, 16], 36492: [4, 4, 16], 36493: [4, 4, 16], 36494: [4, 4, 16], 36495: [4, 4, 16], 37488: [4, 4, 72], 37489: [4, 4, 72], 37490: [4, 4, 80], 37491: [4, 4, 80], 37492: [4, 4, 72], 37493: [4, 4, 72], 37494: [4, 4, 72], 37495: [4, 4, 72], 37496: [4, 4, 80], 37497: [4, 4, 80], 37808: [4, 4, 80], 37809: [5, 4, 96], 37810: [5, 5, 116], 37811: [6, 5, 136], 37812: [6, 6, 160], 37813: [8, 5, 176], 37814: [8, 6, 208], 37815: [8, 8, 272], 37816: [10, 5, 216], 37817: [10, 6, 256], 37818: [10, 8, 336], 37819: [10, 10, 416], 37820: [12, 10, 496], 37821: [12, 12, 592], 37840: [4, 4, 80], 37841: [5, 4, 96], 37842: [5, 5, 116], 37843: [6, 5, 136], 37844: [6, 6, 160], 37845: [8, 5, 176], 37846: [8, 6, 208], 37847: [8, 8, 272], 37848: [10, 5, 216], 37849: [10, 6, 256], 37850: [10, 8, 336], 37851: [10, 10, 416], 37852: [12, 10, 496], 37853: [12, 12, 592] };
