//! The checks that go with each kind of parameter.

use super::fault::{BAD_ENUM, BAD_VALUE, Fault, Outcome, WRONG_LENGTH, require};
pub(super) use super::objects::id_of;
use crate::table::EnumSet;
use crate::wire::MAX_ATTRIBS;

/// A command's parameters, and room to spare.
pub(super) type Words = [u32; 20];

pub(super) fn not_negative(word: u32) -> Outcome<u32> {
    require(word.cast_signed() >= 0, BAD_VALUE).map(|()| word)
}

pub(super) fn only_bits(word: u32, allowed: u32) -> Outcome<u32> {
    require(word & !allowed == 0, BAD_VALUE).map(|()| word)
}

pub(super) fn one_of(word: u32, set: &EnumSet) -> Outcome<u32> {
    require(set.contains(word), BAD_ENUM).map(|()| word)
}

pub(super) fn attrib_index(word: u32) -> Outcome<u32> {
    require(word < MAX_ATTRIBS, BAD_VALUE).map(|()| word)
}

pub(super) fn not_null(data: Option<&[u8]>) -> Outcome<&[u8]> {
    data.ok_or(Fault::Malformed("a command without its data"))
}

/// `N` words, as their bytes.
pub(super) type Group<const N: usize> = [[u8; 4]; N];

pub(super) fn groups<const N: usize>(data: Option<&[u8]>) -> Outcome<&[Group<N>]> {
    let (words, bytes_left) = not_null(data)?.as_chunks();
    let (groups, words_left) = words.as_chunks();
    require(bytes_left.is_empty() && words_left.is_empty(), WRONG_LENGTH).map(|()| groups)
}

pub(super) fn each_one_of(data: Option<&[u8]>, set: &EnumSet) -> Outcome<Vec<u32>> {
    groups::<1>(data)?.iter().map(|&[word]| one_of(u32::from_le_bytes(word), set)).collect()
}
