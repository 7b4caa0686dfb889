use wasm_encoder::Encode;
use wasmparser::BinaryReader;

use crate::Result;

/// Entries for a section, already encoded.
#[derive(Default)]
pub struct Entries {
    pub count: u32,
    bytes: Vec<u8>,
    /// If not, they follow those that it has.
    pub replaces: bool,
}

impl Entries {
    pub fn push(&mut self) -> &mut Vec<u8> {
        self.count += 1;
        &mut self.bytes
    }

    pub fn added_to(&self, section: &[u8]) -> Result<Vec<u8>> {
        let section = if self.replaces { &[0] } else { section };
        let mut reader = BinaryReader::new(section, 0);
        let mut extended = Vec::new();
        reader.read_var_u32()?.saturating_add(self.count).encode(&mut extended);
        extended.extend(&section[reader.original_position()..]);
        extended.extend(&self.bytes);
        Ok(extended)
    }
}
