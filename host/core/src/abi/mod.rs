//! The constants and structs of `brinebox_v1`, as they lie in a game's memory. They are generated
//! from the description in `host/abi`.

#[rustfmt::skip]
mod generated;

pub use generated::*;

/// An enum whose variants the ABI numbers.
pub trait Numbered: Copy + 'static {
    const ALL: &[Self];

    fn number(self) -> u32;

    /// `EINVAL` for a number that is none of them.
    fn from_number(number: u32) -> Result<Self, Errno> {
        Self::ALL.iter().copied().find(|it| it.number() == number).ok_or(Errno::Invalid)
    }
}

pub trait Encode {
    const SIZE: u32;

    /// `bytes` start as zeros, and there are at least `SIZE`.
    fn encode(&self, bytes: &mut [u8]);
}

pub trait Decode: Encode {
    /// There are at least `SIZE` bytes.
    fn decode(bytes: &[u8]) -> Self;
}

macro_rules! scalars {
    ($($type:ty),*) => {$(
        impl Encode for $type {
            const SIZE: u32 = size_of::<Self>() as u32;

            fn encode(&self, bytes: &mut [u8]) {
                bytes.as_chunks_mut().0[0] = self.to_le_bytes();
            }
        }

        impl Decode for $type {
            fn decode(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.as_chunks().0[0])
            }
        }
    )*};
}
scalars!(u8, u32, i32, f32, u64, i64);

impl<T: Encode, const N: usize> Encode for [T; N] {
    const SIZE: u32 = T::SIZE * N as u32;

    fn encode(&self, bytes: &mut [u8]) {
        for (item, bytes) in self.iter().zip(bytes.chunks_exact_mut(T::SIZE as usize)) {
            item.encode(bytes);
        }
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(bytes: &[u8]) -> Self {
        std::array::from_fn(|index| T::decode(&bytes[index * T::SIZE as usize..]))
    }
}
