//! Takes a module's code apart into a stream for each kind of operand, which compresses far better
//! than the mixture. `host/web/js/worker/streams.js` puts it together again.
//!
//! The result is a line of JSON, and then the streams end to end. Each byte of the stream of tokens
//! names a *template*: a list of steps that write one instruction, or a few that often go together.

use std::collections::HashMap;

use wasm_encoder::Encode;
use wasmparser::{FunctionBody, Parser, Payload, Result};

// Opcodes.
const BLOCK: u8 = 0x02;
const IF: u8 = 0x04;
const BR: u8 = 0x0c;
const BR_IF: u8 = 0x0d;
const BR_TABLE: u8 = 0x0e;
pub const CALL: u8 = 0x10;
const LOCAL_GET: u8 = 0x20;
const LOCAL_SET: u8 = 0x21;
const LOCAL_TEE: u8 = 0x22;
const GLOBAL_GET: u8 = 0x23;
const GLOBAL_SET: u8 = 0x24;
const I32_LOAD: u8 = 0x28;
const I64_LOAD: u8 = 0x29;
const I32_STORE: u8 = 0x36;
const I64_STORE: u8 = 0x37;
const I64_STORE32: u8 = 0x3e;
const I32_CONST: u8 = 0x41;
const I64_CONST: u8 = 0x42;
const I32_ADD: u8 = 0x6a;
const I32_SUB: u8 = 0x6b;
/// The prefix of `memory.copy` and its like.
const MISCELLANEOUS: u8 = 0xfc;

/// Each is worth a token of its own.
const COMMONEST: [&[u8]; 8] = [
    &[BR_IF, 0],
    &[LOCAL_GET, 0],
    &[I32_CONST, 0],
    &[I32_CONST, 1],
    &[I32_LOAD, 2, 0],
    &[I32_STORE, 2, 0],
    &[I64_LOAD, 3, 0],
    &[I64_STORE, 3, 0],
];

const CODE_SECTION: u8 = 10;
const TOKENS: usize = 256;

/// The script knows the first five by their places. The rest hold numbers in LEB128.
#[derive(Clone, Copy)]
enum Stream {
    BeforeCode,
    AfterCode,
    Tokens,
    Bytes,
    /// The local in which each function keeps the address of its stack frame.
    Frames,
    Declarations,
    Gets,
    Sets,
    Labels,
    Callees,
    Offsets,
    Addresses,
    Constants,
    LongConstants,
}

/// Below 256, it writes that byte.
type Step = u16;
/// Leaves [`SIZE_BYTES`] for the size of what follows.
const OPEN: Step = 256;
/// Writes that size.
const CLOSE: Step = 257;
/// Writes again the last byte of [`Stream::Frames`].
const FRAME: Step = 258;
/// Plus a stream's place: copies its next number, or its next byte.
const COPY: Step = 259;
const SIZE_BYTES: usize = 5;

#[derive(Default)]
struct Streams {
    streams: [Vec<u8>; Stream::LongConstants as usize + 1],
    templates: Vec<Vec<Step>>,
    tokens: HashMap<Vec<Step>, u8>,
    /// Of the code section, once it is put together.
    size: usize,
}

/// At most `merges` templates are of more than one instruction.
pub fn taken_apart(module: &[u8], merges: usize) -> Result<Vec<u8>> {
    let (mut streams, mut before_code) = (Streams::default(), 0);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CodeSectionStart { count, range, .. } => {
                streams.streams[Stream::BeforeCode as usize] = module[..before_code].into();
                streams.streams[Stream::AfterCode as usize] = module[range.end..].into();
                streams.add(&[CODE_SECTION.into(), OPEN]);
                let mut encoded = Vec::new();
                count.encode(&mut encoded);
                streams.add_operands(&[], Stream::Declarations, &encoded);
            }
            Payload::CodeSectionEntry(body) => streams.add_function(&body)?,
            other => before_code = other.as_section().map_or(before_code, |(_, range)| range.end),
        }
    }
    streams.add(&[CLOSE]);
    for _ in 0..merges.min(TOKENS - streams.templates.len()) {
        streams.merge_commonest_pair();
    }
    Ok(streams.finish())
}

/// The bytes of each, up to `most` of them.
pub fn instructions<'a>(body: &FunctionBody<'a>, most: usize) -> Result<Vec<&'a [u8]>> {
    let (mut reader, mut instructions) = (body.get_operators_reader()?, Vec::new());
    let (bytes, first) = (body.as_bytes(), body.range().start);
    while !reader.eof() && instructions.len() < most {
        let (_, start) = reader.read_with_offset()?;
        instructions.push(&bytes[start - first..reader.original_position() - first]);
    }
    Ok(instructions)
}

impl Streams {
    fn add_function(&mut self, body: &FunctionBody) -> Result<()> {
        let declared = body.get_operators_reader()?.original_position() - body.range().start;
        self.add(&[OPEN]);
        self.add_operands(&[], Stream::Declarations, &body.as_bytes()[..declared]);
        let instructions = instructions(body, usize::MAX)?;
        let mut frame = None;
        for (place, instruction) in instructions.iter().enumerate() {
            match (&instructions[..place], *instruction) {
                ([.., [GLOBAL_GET, _], [I32_CONST, ..], [I32_SUB]], &[LOCAL_TEE, local]) => {
                    frame = Some(local);
                    self.add_operands(&[LOCAL_TEE], Stream::Frames, &[local]);
                }
                (_, &[LOCAL_GET, local]) if frame == Some(local) => {
                    self.add(&[LOCAL_GET.into(), FRAME]);
                }
                _ => self.add_instruction(instruction, instructions.get(place + 1).map(|it| it[0])),
            }
        }
        self.add(&[CLOSE]);
        Ok(())
    }

    fn add_instruction(&mut self, bytes: &[u8], next_opcode: Option<u8>) {
        let (fixed, stream) = match bytes[0] {
            _ if COMMONEST.contains(&bytes) => (bytes.len(), Stream::Bytes),
            LOCAL_GET => (1, Stream::Gets),
            LOCAL_SET | LOCAL_TEE => (1, Stream::Sets),
            BR..=BR_TABLE => (1, Stream::Labels),
            CALL => (1, Stream::Callees),
            // The second byte is the alignment.
            I32_LOAD..=I64_STORE32 => (2, Stream::Offsets),
            // Data lies past the stack, so its addresses are long.
            I32_CONST if bytes.len() > 4 => (1, Stream::Addresses),
            I32_CONST if next_opcode == Some(I32_ADD) => (1, Stream::Offsets),
            I32_CONST => (1, Stream::Constants),
            I64_CONST => (1, Stream::LongConstants),
            // Their operands hardly vary.
            BLOCK..=IF | GLOBAL_GET | GLOBAL_SET | MISCELLANEOUS => (bytes.len(), Stream::Bytes),
            _ => (1, Stream::Bytes),
        };
        self.add_operands(&bytes[..fixed], stream, &bytes[fixed..]);
    }

    /// The first operand shares a token with the `fixed` bytes before it.
    fn add_operands(&mut self, fixed: &[u8], stream: Stream, operands: &[u8]) {
        let copy = COPY + stream as Step;
        let is_last = |&&byte: &&u8| byte < 0x80 || matches!(stream, Stream::Bytes);
        let count = operands.iter().filter(is_last).count();
        let mut first: Vec<_> = fixed.iter().map(|&byte| byte.into()).collect();
        first.extend((count > 0).then_some(copy));
        self.add(&first);
        (1..count).for_each(|_| self.add(&[copy]));
        self.streams[stream as usize].extend(operands);
        self.size += operands.len();
    }

    fn add(&mut self, steps: &[Step]) {
        let token = self.tokens.get(steps).copied().unwrap_or_else(|| self.define(steps.into()));
        self.streams[Stream::Tokens as usize].push(token);
        for &step in steps {
            self.size += match step {
                OPEN => SIZE_BYTES,
                ..OPEN | FRAME => 1,
                _ => 0,
            };
        }
    }

    fn define(&mut self, steps: Vec<Step>) -> u8 {
        let token = self.templates.len().try_into().expect("a compiler uses fewer instructions");
        self.tokens.insert(steps.clone(), token);
        self.templates.push(steps);
        token
    }

    fn merge_commonest_pair(&mut self) {
        let tokens = std::mem::take(&mut self.streams[Stream::Tokens as usize]);
        let mut counts = vec![0_u32; TOKENS * TOKENS];
        for pair in tokens.windows(2) {
            counts[usize::from(u16::from_be_bytes([pair[0], pair[1]]))] += 1;
        }
        let commonest = (0..=u16::MAX).max_by_key(|&pair| counts[usize::from(pair)]);
        let pair = commonest.unwrap_or_default().to_be_bytes();
        let merged = self.define(pair.map(|token| &self.templates[token as usize][..]).concat());
        let shorter = &mut self.streams[Stream::Tokens as usize];
        for token in tokens {
            match shorter.last_mut() {
                Some(last) if [*last, token] == pair => *last = merged,
                _ => shorter.push(token),
            }
        }
    }

    fn finish(self) -> Vec<u8> {
        let Self { streams, templates, size, .. } = self;
        let lengths = streams.each_ref().map(Vec::len);
        let size =
            lengths[Stream::BeforeCode as usize] + size + lengths[Stream::AfterCode as usize];
        let header =
            format!(r#"{{"size":{size},"lengths":{lengths:?},"templates":{templates:?}}}"#);
        [(header.replace(' ', "") + "\n").into_bytes(), streams.concat()].concat()
    }
}
